#include<iostream>
using namespace std;
int a[1010][1010];
bool za[1010][1010];
int main()
{
	int n,m,x,y;
	cin>>n>>m;
	for(int i=1;i<=m;i++)
	{
		cin>>x>>y;
		za[x][y]=1;
	}
	//第一行和第一列
	for(int i=1;i<=n&&!za[1][i];i++) a[1][i]=1;
	for(int i=1;i<=n&&!za[i][1];i++) a[i][1]=1;
	for(int i=2;i<=n;i++)
	{
		for(int j=2;j<=n;j++)
		{
			if(za[i][j]) continue;
			a[i][j]=a[i-1][j]%100003+a[i][j-1]%100003;
		}
	}
	cout<<a[n][n]%100003;
	return 0;
}
