#include<iostream>
using namespace std;
int main()
{
	int a[25][25];
	int n,m,x,y,i,j,k,z=0;
	cin>>n>>m>>x>>y;
	for(i=0;i<25;i++)
		for(j=0;j<25;j++)
			a[i][j]=1;   //1能走 0不能走
	if(x-2>=0&&y-1>=0) a[x-2][y-1]=0;
	if(x-2>=0&&y+1<=m) a[x-2][y+1]=0;
	if(x-1>=0&&y-2>=0) a[x-1][y-2]=0;
	if(x-1>=0&&y+2<=m) a[x-1][y+2]=0;
	if(x+1<=n&&y-2>=0) a[x+1][y-2]=0;
	if(x+1<=n&&y+2<=m) a[x+1][y+2]=0;
	if(x+2<n&&y-1>=0) a[x+2][y-1]=0;
	if(x+2<=n&&y+1<=m) a[x+2][y+1]=0;
	for(i=0;i<=n;i++)
	{
		if(a[i][0]==0)
		{
			for(k=i;k<=n;k++) a[k][0]=0;
			break;
		}
	}
	for(j=0;j<=m;j++)
	{
		if(a[0][j]==0)
		{
			for(k=j;k<=n;k++) a[0][k]=0;
			break;
		}
	}
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=m;j++)
		{
			if(a[i][j]==0) continue;
			if(a[i-1][j]==0||a[i][j-1]==0) continue;
			a[i][j]=a[i-1][j]+a[i][j-1];
		}
	}
	/*
	for(i=0;i<=n;i++)
	{
		for(j=0;j<=m;j++)
			cout<<a[i][j]<<"  ";
		cout<<"\n";
	}
	*/
	cout<<a[n][m];
	return 0;
}
