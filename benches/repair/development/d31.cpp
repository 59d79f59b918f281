#include<bits/stdc++.h>
using namespace std;
long long f[25][25];
bool v[25][25];
int n,m,x,y;
const int d1[9]={0,1,1,-1,-1,2,2,-2,-2};
const int d2[9]={0,2,-2,2,-2,1,-1,1,-1};
//int dfs(int a,int b)
//{
//	if(a==n&&b==m) return 1;
//	if(v[a][b]) return 0;
//	return dfs(a+1,b)+dfs(a,b+1);
//}
int main()
{
	scanf("%d,%d,%d,%d",&n,&m,&x,&y);
	for(int i=0;i<9;i++)
	{
		int a=x+d1[i],b=y+d2[i];
		if(0<=a&&a<=n&&0<=b&&b<=m) v[a][b]=1;
	}
	f[0][0]=1;
	for(int i=0;i<=n;i++)
	{
		for(int j=0;j<=m;j++)
		{
			if(v[i][j]) break;
			if(i!=0) f[i][j]+=f[i-1][j];
			if(j!=0) f[i][j]+=f[i][j-1];
		}
	}
	printf("%lld",f[n][m]);
	return 0;
}
//样例 6 6 3 3
