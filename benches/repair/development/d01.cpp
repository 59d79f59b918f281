#include<iostream>
#include<cstdio>
using namespace std;
int a[25][25];
int b[25][25];
int main()
{
	int n,m,x,y,i,j,k;
	cin>>n>>m>>x>>y;
	x=x+2;y=y+2;
	n=n+2;m=m+2;
	b[x+1][y+2]=1;
	b[x+1][y-2]=1;
	b[x-1][y+2]=1;
	b[x-1][y-2]=1;
	b[x+2][y+1]=1;
	b[x+2][y-1]=1;
	b[x-2][y+1]=1;
	b[x-2][y-1]=1;
	a[2][2]=1;
	for(i=2;i<=n;i++)
	{
		for(j=2;j<=m;j++)
		{
			if(i==2&&j==2) continue;
			if(b[i][j]==1)
			{
				a[i][j]=0;
			}
			else
			{
				a[i][j]=a[i-1][j]+a[i][j-1];
			}
		}
	}
	//cout<<a[2][2]<<endl;
	cout<<a[n][m];
	return 0;
}
