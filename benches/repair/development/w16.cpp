#include<bits/stdc++.h>
using namespace std;
long long f[21][21];
int n,m,x,y;
bool pd(int i,int j)
{
	return (i==x&&j==y)||(i==x+1&&j==y+2)||(i==x+1&&j==y-2)||(i==x-1&&j==y+2)||(i==x-1&&j==y-2)
	||(i==x+2&&j==y+1)||(i==x+2&&j==y-1)||(i==x-2&&j==y+1)||(i==x-2&&j==y-1);
}
int main()
{
#ifndef ONLINE_JUDGE
	freopen("in.txt","r",stdin);
#endif
	cin>>n>>m>>x>>y;
	f[n][m]=1;//从终点倒推
	for(int i=n;i>=0;i--)
		for(int j=m;j>=0;j--)
		{
			if(i==n&&j==m)continue;
			if(!pd(i,j))f[i][j]=f[i+1][j]+f[i][j+1];
		}
	cout<<f[0][0];
	return 0;
}
