#include<cstdio>
#include<iostream>
using namespace std;
long long g[30][30];
int n,m,a,b;
void biaoji(int x,int y){
    if(x<0||y<0||x>n||y>m)return;
    g[x][y]=-1;
}
int main(){
    cin>>n>>m>>a>>b;
    biaoji(a,b);
    biaoji(a-1,b-2);biaoji(a-1,b+2);
    biaoji(a+1,b-2);biaoji(a+1,b+2);
    biaoji(a-2,b-1);biaoji(a-2,b+1);
    biaoji(a+2,b-1);biaoji(a+2,b-1);
    g[0][0]=1;
    for(int i=0;i<=n;i++)
        for(int j=0;j<=m;j++){
            if(g[i][j]==-1)continue;
            if(i>0&&g[i-1][j]!=-1)g[i][j]+=g[i-1][j];
            if(j>0&&g[i][j-1]!=-1)g[i][j]+=g[i][j-1];
        }
    cout<<g[n][m]<<endl;
}
