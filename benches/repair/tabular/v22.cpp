#include<bits/stdc++.h>
using namespace std;
long long f[20][20];
int n,m,x,y,v[25][25];
int X[9]={0,1,1,-1,-1,2,2,-2,-2},Y[9]={0,2,-2,2,-2,1,-1,1,-1};
int main(){
    cin>>n>>m>>x>>y;
    for(int i=0;i<9;i++)if(x+X[i]>=0&&y+Y[i]>=0)v[x+X[i]][y+Y[i]]=1;
    for(int i=0;i<=n;i++)for(int j=0;j<=m;j++){
        if(!i&&!j)f[i][j]=1;
        else if(v[i][j])f[i][j]=0;
        else f[i][j]=(i?f[i-1][j]:0)+(j?f[i][j-1]:0);
    }
    cout<<f[n][m];
}
