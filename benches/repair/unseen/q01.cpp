#include<iostream>
#include<cstdio>
using namespace std;
int f[25][25];
int ma[25][25];
int n,m,x,y,ans,sum;
int main()
{
	//freopen("zu.in","r",stdin);
	//freopen("zu.out","w",stdout);
	cin>>n>>m>>x>>y;
	ma[x][y]=1;//马的位置
	if(x-2>=0&&y-1>=0) ma[x-2][y-1]=1;
	if(x-2>=0) ma[x-2][y+1]=1;
	if(x-1>=0&&y-2>=0) ma[x-1][y-2]=1;
	if(x-1>=0) ma[x-1][y+2]=1;
	if(y-2>=0) ma[x+1][y-2]=1;
	ma[x+1][y+2]=1;
	if(y-1>=0) ma[x+2][y-1]=1;
	ma[x+2][y+1]=1;
	//第一列
	for(int i=0;i<=n;i++)
	{
		if(ma[i][0]==0) f[i][0]=1;
		else f[i][0]=0;
	}
	//第一行
	for(int j=0;j<=m;j++)
	{
		if(ma[0][j]==0) f[0][j]=1;
		else f[0][j]=0;
	}
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=m;j++)
		{
			if(ma[i][j]==1)
			{
				f[i][j]=0;
			}
			else
			{
				f[i][j]=f[i-1][j]+f[i][j-1];
			}
		}
	}
	/*for(int i=0;i<=n;i++)
	{
		for(int j=0;j<=m;j++) cout<<f[i][j]<<" ";
		cout<<endl;
	}*/
	cout<<f[n][m];
	return 0;
}
