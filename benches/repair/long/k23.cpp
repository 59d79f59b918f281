#include <bits/stdc++.h>
using namespace std;
#define rep(i,l,r) for(int i=l;i<=r;i++)
#define pb push_back
#define fi first
#define se second
#define dbg(x) cerr<<#x<<"="<<x<<endl
typedef long long ll;
typedef pair<int,int> pii;
const int mod=998244353;
set<int> S;
vector<pii> V;
ll dp[2][64];
int n,m,X,Y;
int id(int i,int j){return i*m+j;}
ll gcd_(ll a,ll b){return b?gcd_(b,a%b):a;}
void pre()
{
    V.pb({X,Y});
    for(int s:{-1,1})
        for(int t:{-1,1})
        {
            V.pb({X+s,Y+2*t});
            V.pb({X+2*s,Y+s});
        }
    for(auto e:V)
    {
        if(e.fi<0||e.fi>n) continue;
        if(e.se<0||e.se>m) continue;
        S.insert(id(e.fi,e.se));
    }
}
void solve()
{
    cin>>n>>m>>X>>Y;
    pre();
    dp[0][0]=1;
    rep(j,1,m) dp[0][j]=S.count(id(0,j))?0:dp[0][j-1];
    rep(i,1,n)
    {
        int now=i&1,lst=now^1;
        rep(j,0,m)
        {
            if(S.count(id(i,j))) continue;
            dp[now][j]=dp[lst][j];
            if(j) dp[now][j]+=dp[now][j-1];
        }
        // dbg(dp[now][m]);
    }
    cout<<dp[n&1][m]<<'\n';
}
int main()
{
    ios::sync_with_stdio(0);cin.tie(0);
    int _=1;
    // cin>>_;
    while(_--) solve();
    return 0;
}
