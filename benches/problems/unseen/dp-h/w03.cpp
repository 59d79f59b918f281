#include<bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=a;i<=b;i++)
const int maxn=1e3+10;
const int p=1e9+7;
int n,m;
char mp[maxn][maxn];
int memo[maxn][maxn];
bool hefa(int x,int y)
{
	return x>=1&&x<=n&&y>=1&&y<=m&&mp[x][y]!='#';
}
int dfs(int x,int y)//记忆化
{
	if(x==1&&y==1) return 1;
	if(memo[x][y]!=-1) return memo[x][y];
	int ret=0;
	if(hefa(x-1,y)) ret+=dfs(x-1,y);
	if(hefa(x,y-1)) ret+=dfs(x,y-1);
	ret%=p;
	return ret;
}
int main()
{
	memset(memo,-1,sizeof memo);
	scanf("%d%d",&n,&m);
	rep(i,1,n) scanf("%s",mp[i]+1);
	/*rep(i,1,n)
	{
		rep(j,1,m) putchar(mp[i][j]);
		puts("");
	}*/
	printf("%d\n",dfs(n,m));
	return 0;
}
