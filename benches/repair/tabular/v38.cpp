#include<iostream>
using namespace std;
int n,m,hx,hy;
long long rem[25][25];//记忆化
bool no[25][25],got[25][25];
int mx[8]={2,2,-2,-2,1,1,-1,-1};
int my[8]={1,-1,1,-1,2,-2,2,-2};
int gx[2]={1,0},gy[2]={0,1};//向下 向右
long long sou(int x,int y)
{
	if(x==n&&y==m) return 1;
	if(got[x][y]) return rem[x][y];
	int tot=0;
	for(int i=0;i<2;i++)
	{
		int tx=x+gx[i],ty=y+gy[i];
		if(tx<=n&&ty<=m&&!no[tx][ty]) tot+=sou(tx,ty);
	}
	got[x][y]=true;
	rem[x][y]=tot;
	return tot;
}
int main()
{
	cin>>n>>m>>hx>>hy;
	for(int i=0;i<8;i++)
		if(hx+mx[i]>=0&&hy+my[i]>=0)
			no[hx+mx[i]][hy+my[i]]=true;
	cout<<sou(0,0);
	return 0;
}
