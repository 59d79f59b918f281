#include<iostream>
using namespace std;
int a[21][21];
int main()
{
	int n,m,x,y,i,j;
	cin>>n>>m>>x>>y;
	for(i=0;i<=n;i++)
	for(j=0;j<=m;j++)
	a[i][j]=1;
	a[x][y]=0;
	a[x+1][y+2]=0;
	a[x+2][y+1]=0;
	a[x+2][y-1]=0;
	a[x+1][y-2]=0;
	a[x-1][y-2]=0;
	a[x-2][y-1]=0;
	a[x-2][y+1]=0;
	a[x-1][y+2]=0;
	for(i=0;i<=n;i++)
	for(j=0;j<=m;j++)
	{
		if(a[i][j]==0||(i==0&&j==0)) continue;
		if(i==0) a[i][j]=a[i][j-1];
		else if(j==0) a[i][j]=a[i-1][j];
		else a[i][j]=a[i-1][j]+a[i][j-1];
	}
	cout<<a[n][m];
	return 0;
}
