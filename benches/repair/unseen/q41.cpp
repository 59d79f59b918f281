#include<iostream>
#include<cstdio>
using namespace std;
int f[25][25];
int ma[25][25];
int main()
{
	//freopen("zu.in","r",stdin);
	//freopen("zu.out","w",stdout);
	int n,m,x,y,i,j,k,s=0;
	cin>>n>>m;
	cin>>x>>y;
	for(i=0;i<=24;i++)
	{
		for(j=0;j<=24;j++)
		{
			f[i][j]=0;
			ma[i][j]=0;
		}
	}
	//马的控制点
	ma[x][y]=1;
	ma[x+1][y+2]=1;
	ma[x+2][y+1]=1;
	if(x>=1) ma[x-1][y+2]=1;
	if(x>=2) ma[x-2][y+1]=1;
	if(y>=2) ma[x+1][y-2]=1;
	if(y>=1) ma[x+2][y-1]=1;
	if(x>=1&&y>=2) ma[x-1][y-2]=1;
	if(x>=2&&y>=1) ma[x-2][y-1]=1;
	for(i=0;i<=n;i++)
	{
		if(ma[i][0]==0) f[i][0]=1;
		else f[i][0]=0;
	}
	for(j=0;j<=m;j++)
	{
		if(ma[0][j]==0) f[0][j]=1;
		else f[0][j]=0;
	}
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=m;j++)
		{
			if(ma[i][j]==1)
				f[i][j]=0;
			else
				f[i][j]=f[i-1][j]+f[i][j-1];
			//cout<<f[i][j]<<" ";
		}
		//cout<<endl;
	}
	cout<<f[n][m];
	return 0;
}
