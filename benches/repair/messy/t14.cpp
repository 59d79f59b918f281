#include<cstdio>
#include<algorithm>
#include<cstring>
#include<queue>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
#define INF 0x3f3f3f3f
typedef long long LL;
using namespace std;
const int maxn=32,mod=1e9+7;
const int mv[9][2]={{0,0},{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int n,m,X,Y;
LL F[maxn][maxn];
bool ban[maxn][maxn];
template<typename T>void chkmax(T&a,T b){if(a<b)a=b;}
LL qpow(LL a,LL b)
{
	LL r=1;
	for(;b;b>>=1,a=a*a%mod)if(b&1)r=r*a%mod;
	return r;
}
void init()
{
	scanf("%d%d%d%d",&n,&m,&X,&Y);
	rep(k,0,8)
	{
		int u=X+mv[k][0],v=Y+mv[k][1];
		if(u<0||v<0||u>n||v>m)continue;
		ban[u][v]=1;
	}
}
void work()
{
	F[n][m]=1;
	per(i,n,0)per(j,m,0)
	{
		if(i==n&&j==m)continue;
		if(ban[i][j])continue;
		F[i][j]=(F[i+1][j]+F[i][j+1])%mod;
	}
}
int main()
{
	int T=1;
	//scanf("%d",&T);
	while(T--)
	{
		init();
		work();
		printf("%lld\n",F[0][0]);
	}
	return 0;
}
