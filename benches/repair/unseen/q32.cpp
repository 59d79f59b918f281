#include<bits/stdc++.h>
#define int long long
#define endl '\n'
using namespace std;
const int maxn=45;
const int mod=1e9+7;
int f[2][maxn];
bool s[maxn][maxn];
int n,m,a,b;
int T=1;
int xx[]={0,1,1,2,2,-1,-1,-2,-2};
int yy[]={0,2,-2,1,-1,2,-2,1,-1};
void init()
{
	memset(f,0,sizeof f);
	memset(s,0,sizeof s);
}
void solve()
{
	cin>>n>>m>>a>>b;
	n+=2,m+=2,a+=2,b+=2;
	for(int i=0;i<=8;i++) s[a+xx[i]][b+yy[i]]=1;
	f[1][2]=1;
	for(int i=2;i<=n;i++)
	{
		int now=i&1,pre=now^1;
		for(int j=2;j<=m;j++)
		{
			if(s[i][j]) continue;
			f[now][j]=(f[pre][j]+f[now][j-1])%mod;
		}
		// for(int j=2;j<=m;j++) cout<<f[now][j]<<" ";
		// cout<<endl;
	}
	// cout<<f[n][m]<<endl;
	cout<<f[1][m]<<endl;
}
signed main()
{
	ios::sync_with_stdio(0);
	cin.tie(0),cout.tie(0);
	// cin>>T;
	while(T--)
	{
		init();
		solve();
	}
	return 0;
}
