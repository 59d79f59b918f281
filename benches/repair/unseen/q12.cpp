#include<cstdio>
#include<cstring>
#include<algorithm>
#define rep(i,a,b) for(int i=a;i<=b;i++)
#define N 32
using namespace std;
const int mod=1e9+7;
int n,m,x,y;
long long dp[2][N];
bool vis[N][N];
int d[8][2]={{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,-2}};
void init()
{
	memset(dp,0,sizeof dp);
	memset(vis,0,sizeof vis);
	n+=2,m+=2,x+=2,y+=2;
	vis[x][y]=1;
	rep(i,0,7)
		vis[x+d[i][0]][y+d[i][1]]=1;
}
void debug(int i)
{
	rep(j,2,m) printf("%lld ",dp[i&1][j]);
	puts("");
}
void solve()
{
	dp[1][2]=1;
	rep(i,2,n)
	{
		rep(j,2,m)
		{
			if(vis[i][j])
			{
				dp[i&1][j]=0;
				continue;
			}
			dp[i&1][j]=(dp[(i-1)&1][j]+dp[i&1][j-1])%mod;
		}
		//debug(i);
	}
}
int main()
{
	scanf("%d%d%d%d",&n,&m,&x,&y);
	init();
	solve();
	printf("%lld\n",dp[m&1][m]);
	return 0;
}
