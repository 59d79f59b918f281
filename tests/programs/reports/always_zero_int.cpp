#include<iostream>
using namespace std;
int f[30][30];
bool vis[30][30];
int fx[9]={0,1,2,1,2,-1,-2,-1,-2};
int fy[9]={0,2,1,-2,-1,2,1,-2,-1};
int main()
{
	int n,m,x,y;
	cin>>n>>m>>x>>y;
	n+=2,m+=2,x+=2,y+=2;
	for(int i=0;i<9;i++) vis[x+fx[i]][y+fy[i]]=1;
	f[2][2]=1;
	for(int i=2;i<=n;i++)
	{
		for(int j=2;j<=m;j++)
		{
			if(vis[i][j]) f[i][j]=0;
			else f[i][j]=f[i-1][j]+f[i][j-1];
		}
	}
	cout<<f[n][m]<<endl;
	return 0;
}
