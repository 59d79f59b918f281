#include<bits/stdc++.h>
#define rg register
#define MOD 1000000007
using namespace std;
long long f[2][35];
bool kz[35][35];
int n,m,x,y;
void init(){
    int a[]={0,1,1,-1,-1,2,2,-2,-2};
    int b[]={0,2,-2,2,-2,1,-1,1,1};
    for(int i=0;i<=8;++i)kz[x+a[i]][y+b[i]]=1;
}
int main(){
    cin>>n>>m>>x>>y;
    n+=2,m+=2,x+=2,y+=2;
    init();
    f[1][2]=1;
    for(int i=2;i<=n;++i){
        for(int j=2;j<=m;++j){
            if(kz[i][j]){f[i&1][j]=0;continue;}
            f[i&1][j]=(f[(i-1)&1][j]+f[i&1][j-1])%MOD;
        }
    }
    //空间优化qwq
    cout<<f[m&1][m];
    return 0;
}
