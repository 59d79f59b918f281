#include<stdio.h>
#include<iostream>
using namespace std;
int main()
{
	long long s[23][23];
	bool h[23][23]={0};
	int n,m,x,y;
	int u[8]={-2,-2,-1,-1,1,1,2,2};
	int w[8]={-1,1,-2,2,-2,2,-1,1};
	cin>>n>>m>>x>>y;
	h[x][y]=1;
	for(int i=0;i<8;i++)
	{
		if(x+u[i]>=0&&y+w[i]>=0)
		h[x+u[i]][y+w[i]]=1;
	}
	for(int i=n;i>=0;i--)//从终点倒着推
	{
		for(int j=m;j>=0;j--)
		{
			if(i==n&&j==m) s[i][j]=1;
			else if(h[i][j]) s[i][j]=0;
			else s[i][j]=s[i+1][j]+s[i][j+1];
		}
	}
	cout<<s[0][0];
	return 0;
}
