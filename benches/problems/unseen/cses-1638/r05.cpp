#include<bits/stdc++.h>
using namespace std;
#define ll long long
#define FOR(i,a,b) for(int i=a;i<b;i++)
const ll mod=1e9+7;
char c[1000][1000];
ll dp[1000][1000];
int main(){
    ios::sync_with_stdio(false);
    int n;cin>>n;
    FOR(i,0,n)FOR(j,0,n)cin>>c[i][j];
    if(c[0][0]=='*'||c[n-1][n-1]=='*'){
        cout<<0<<endl;
        return 0;
    }
    FOR(i,0,n){
        if(c[i][0]=='*')break;
        dp[i][0]=1;
    }
    FOR(j,0,n){
        if(c[0][j]=='*')break;
        dp[0][j]=1;
    }
    FOR(i,1,n)FOR(j,1,n){
        if(c[i][j]!='*')dp[i][j]=(dp[i-1][j]%mod+dp[i][j-1]%mod)%mod;
    }
    cout<<dp[n-1][n-1]<<endl;
}
