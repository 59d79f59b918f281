#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
#define mem(a,b) memset(a,b,sizeof(a))
#define pb push_back
using namespace std;
typedef long long ll;
typedef pair<int,int> pii;
const int INF=0x3f3f3f3f;
const int MOD=1e9+7;
const int N=35;
inline int read(){
    int x=0,f=1;char ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){x=(x<<1)+(x<<3)+(ch^48);ch=getchar();}
    return x*f;
}
inline void write(ll x){
    if(x<0){putchar('-');x=-x;}
    if(x>9) write(x/10);
    putchar(x%10+'0');
}
const int dx[]={0,-2,-1,1,2,2,1,-1,-2};
const int dy[]={0,1,2,2,1,-1,-2,-2,-1};
int n,m,hx,hy,T;
ll dp[N][N];
bool vis[N][N];
void init(){
    mem(dp,0);
    mem(vis,0);
    rep(k,1,8) vis[hx+dx[k]][hy+dy[k]]=true;
}
void solve(){
    n=read()+2,m=read()+2;
    hx=read()+2,hy=read()+2;
    init();
    dp[2][1]=1;
    rep(i,2,n){
        rep(j,2,m){
            if(vis[i][j]) continue;
            dp[i][j]=(dp[i-1][j]+dp[i][j-1])%MOD;
        }
    }
    // rep(i,2,n){rep(j,2,m) cerr<<dp[i][j]<<' ';cerr<<'\n';}
    write(dp[n][m]);
    putchar('\n');
}
signed main(){
#ifdef LOCAL
    freopen("1.in","r",stdin);
#endif
    T=1;
    //T=read();
    while(T--) solve();
    return 0;
}
