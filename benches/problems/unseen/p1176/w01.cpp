#include<iostream>
#include<cstdio>
using namespace std;
int n,m,x,y,ans;
int a[1005][1005];
bool zhangai[1005][1005];
int main()
{
	//freopen("path.in","r",stdin);
	//freopen("path.out","w",stdout);
	cin>>n>>m;
	for(int i=1;i<=m;i++)
	{
		cin>>x>>y;
		zhangai[x][y]=true;
	}
	//边界
	for(int i=1;i<=n;i++)
	{
		if(!zhangai[i][1]) a[i][1]=1;
	}
	for(int j=1;j<=n;j++)
	{
		if(!zhangai[1][j]) a[1][j]=1;
	}
	//递推
	for(int i=2;i<=n;i++)
	{
		for(int j=2;j<=n;j++)
		{
			if(zhangai[i][j]) continue;
			a[i][j]=(a[i-1][j]+a[i][j-1])%100003;
		}
	}
	cout<<a[n][n]<<endl;
	return 0;
}
