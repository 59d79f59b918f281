#include<iostream>
#include<cstdio>
#include<cstring>
using namespace std;
int a[30][30];
int b[30][30];
int main()
{
	int n,m,x,y,i,j,k,s=0;
	cin>>n>>m>>x>>y;
	b[x][y]=1;
	b[x+1][y+2]=1;
	b[x+2][y+1]=1;
	b[x-1][y+2]=1;
	b[x-2][y+1]=1;
	b[x+1][y-2]=1;
	b[x+2][y-1]=1;
	b[x-1][y-2]=1;
	b[x-2][y-1]=1;
	for(i=0;i<=n;i++)
	{
		if(b[i][0]==0) a[i][0]=1;
	}
	for(j=0;j<=m;j++)
	{
		if(b[0][j]==0) a[0][j]=1;
	}
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=m;j++)
		{
			if(b[i][j]==1) a[i][j]=0;
			else a[i][j]=a[i-1][j]+a[i][j-1];
		}
	}
	/*for(i=0;i<=n;i++)
	{
		for(j=0;j<=m;j++) cout<<a[i][j]<<" ";
		cout<<endl;
	}*/
	cout<<a[n][m];
	return 0;
}
