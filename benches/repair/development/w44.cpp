#include<bits/stdc++.h>
using namespace std;
int n,m,x,y;
long long f[1000];
bitset<1000> ban;
int id(int i,int j){return i*m+j;}
int main(){
    cin>>n>>m>>x>>y;
    if(x>n||y>m) x=y=100;
    for(int i=0;i<=n;i++)
        for(int j=0;j<=m;j++)
            if(abs(i-x)*abs(j-y)==2||(i==x&&j==y)) ban[id(i,j)]=1;
    f[0]=1;
    for(int i=0;i<=n;i++)
        for(int j=0;j<=m;j++){
            if(ban[id(i,j)]||i+j==0) continue;
            f[id(i,j)]=(i?f[id(i-1,j)]:0)+(j?f[id(i,j-1)]:0);
        }
    cout<<f[id(n,m)];
    return 0;
}
