#include<iostream>
using namespace std;
int n,m,mx,my;
int daan;
int qipan[17][17];
int tx[8]={1,1,-1,-1,2,2,-2,-2},ty[8]={2,-2,2,-2,1,-1,1,-1};
void zou(int x,int y)
{
	if(x>n||y>m||qipan[x][y]==1) return;
	if(x==n&&y==m)
	{
		daan++;
		return;
	}
	zou(x+1,y);
	zou(x,y+1);
}
int main()
{
	cin>>n>>m>>mx>>my;
	qipan[mx][my]=1;
	for(int i=0;i<8;i++)
		if(mx+tx[i]>=0&&my+ty[i]>=0)
			qipan[mx+tx[i]][my+ty[i]]=1;
	zou(0,0);
	cout<<daan;
	return 0;
}
