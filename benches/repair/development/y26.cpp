#include<iostream>
#include<cstdio>
using namespace std;
long long r[28][28];//r[i][j]表示从(i,j)走到终点有几种走法
short za[28][28];
int n,m,a,b,tmp;
int main()
{
	cin>>n>>m>>a>>b;
	for(int i=-2;i<=2;i++)
	{
		for(int j=-2;j<2;j++)
		{
			if(a+i<0||b+j<0) continue;
			if(i*j==2||i*j==-2) za[a+i][b+j]=1;
		}
	}
	za[a][b]=1;
	r[n][m]=1;
	for(int i=n-1;i>=0;i--)//最右边一列
	{
		if(za[i][m]) r[i][m]=0;
		else r[i][m]=r[i+1][m];
	}
	for(int j=m-1;j>=0;j--)//最下面一行
	{
		if(za[n][j]) r[n][j]=0;
		else r[n][j]=1;
	}
	for(int i=n-1;i>=0;i--)
	{
		for(int j=m-1;j>=0;j--)
		{
			if(za[i][j])
			{
				r[i][j]=0;
			}
			else
			{
				r[i][j]=r[i+1][j]+r[i][j+1];
			}
//			cout<<i<<" "<<j<<" "<<r[i][j]<<endl;
		}
	}
	cout<<r[0][0];
	return 0;
}
