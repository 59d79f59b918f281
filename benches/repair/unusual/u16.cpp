#include <iostream>
using namespace std;
int main()
{
	int n,m,x,y,i,j,sum=0;
	long long lu[24][24];
	int ma[24][24]={0};
	cout<<"请输入B点和马的坐标："<<endl;
	cin>>n>>m>>x>>y;
	ma[x][y]=1;
	ma[x+1][y+2]=1;
	ma[x+2][y+1]=1;
	if(x>=2) ma[x-2][y+1]=1;
	else if(x>=1) ma[x-1][y+2]=1;
	if(y>=2) ma[x+1][y-2]=1;
	if(y>=1) ma[x+2][y-1]=1;
	if(x>=2&&y>=1) ma[x-2][y-1]=1;
	if(x>=1&&y>=2) ma[x-1][y-2]=1;
	lu[0][0]=1;
	i=0;
	while(i<=n)
	{
		j=0;
		while(j<=m)
		{
			if(ma[i][j]==1) lu[i][j]=0;
			lu[i+1][j]+=lu[i][j];
			lu[i][j+1]+=lu[i][j];
			j=j+1;
		}
		i=i+1;
	}
	//sum=lu[n][m];
	cout<<"路径条数为："<<lu[n][m];
	return 0;
}
