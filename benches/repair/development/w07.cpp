#include <bits/stdc++.h>
#define ll long long
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
ll f[30];
int n,m,x,y;
inline bool check(int i,int j){
    int d=(i-x)*(i-x)+(j-y)*(j-y);
    return d==5;
}
int main(){
    ios::sync_with_stdio(false);
    cin>>n>>m>>x>>y;
    f[0]=1;
    rep(i,0,n) rep(j,0,m){
        if(check(i,j)) continue;
        if(j) f[j]+=f[j-1];
    }
    cout<<f[m]<<'\n';
    return 0;
}
