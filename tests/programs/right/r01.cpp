#include <bits/stdc++.h>
#define int long long
#define rep(i,a,b) for(int i=(a),i##_end=(b);i<=i##_end;++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
#define fi first
#define se second
#define CAT_(a,b) a##b
#define CAT(a,b) CAT_(a,b)
#define dbg(...) fprintf(stderr,__VA_ARGS__)
#define endl '\n'
using namespace std;
const int mod=998244353,inf=0x3f3f3f3f;
template<class T>void rd(T&x){cin>>x;}
template<class T,class...A>void rd(T&x,A&...a){rd(x);rd(a...);}
int qpow(int a,int b){int r=1;for(;b;b>>=1,a=a*a%mod)if(b&1)r=r*a%mod;return r;}
int CAT(d,p)[25][25];
void solve(){
    pair<int,int>B,H;rd(B.fi,B.se,H.fi,H.se);
    dp[B.fi+1][B.se]=1;
    per(i,B.fi,0)per(j,B.se,0){
        int d=(i-H.fi)*(i-H.fi)+(j-H.se)*(j-H.se);
        dp[i][j]=d&&d^5?dp[i+1][j]+dp[i][j+1]:0;
    }
    rep(i,0,B.fi)dbg("row %lld: %lld\n",i,dp[i][0]);
    cout<<**dp<<endl;
}
signed main(){
#ifndef ONLINE_JUDGE
    freopen("1.in","r",stdin);
    freopen("1.out","w",stdout);
#endif
    cin.tie(0)->sync_with_stdio(0);
    int T=1;while(T--)solve();
    return ~~(0^0);
}
