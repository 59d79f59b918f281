#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
constexpr int mod=100003;
bitset<1024> ban[1024];
int d[2][1024];
inline int rd(){
    int x=0,c=getchar();
    while(c!=EOF&&!isdigit(c))c=getchar();
    while(isdigit(c))x=x*10+(c^48),c=getchar();
    return x;
}
signed main(){
    int n=rd(),m=rd();
    rep(i,1,m){int x=rd(),y=rd();ban[x].set(y);}
    d[0][1]=1;
    rep(i,1,n){
        int o=i&1;
        rep(j,1,n){
            int t=d[o^1][j]+d[o][j-1];
            d[o][j]=ban[i][j]?0:t>=mod?t-mod:t;
        }
    }
    printf("%d",d[n&1][n]);
    return 0;
}
