#include<iostream>
#include<stdio.h>
#include<string.h>
using namespace std;
int qi[21][21];
bool ma[21][21];
int n,m,a,b,ans;
int main()
{
	cin>>n>>m>>a>>b;
	ma[a][b]=ma[a+1][b+2]=ma[a+2][b+1]=1;
	if(a-1>=0) ma[a-1][b+2]=1;
	if(a-2>=0) ma[a-2][b+1]=1;
	if(b-1>=0) ma[a+2][b-1]=1;
	if(b-2>=0) ma[a+1][b-2]=1;
	if(a-1>=0&&b-2>=0) ma[a-1][b-2]=1;
	if(a-2>=0&&b-1>=0) ma[a-2][b-1]=1;
	qi[0][0]=1;
	for(int i=0;i<=n;i++)
	{
		for(int j=0;j<=m;j++)
		{
			if(i==0&&j==0) continue;
			if(ma[i][j]==1)
			{
				qi[i][j]=0;
				continue;
			}
			qi[i][j]=qi[i-1][j]+qi[i][j-1];
		}
	}
	cout<<qi[n][m]<<endl;
	return 0;
}
