#include<bits/stdc++.h>
using namespace std;
long long g[25][25];
long long n,m,x,y,tot;
int main(){
    cin>>n>>m>>x>>y;
    //特判
    if(x==n&&y==m){
        cout<<0;
        return 0;
    }
    if(x>n||y>m){
        cout<<0;
        return 0;
    }
    for(int i=0;i<=24;i++){
        for(int j=0;j<=24;j++){
            g[i][j]=1;
        }
    }
    g[x][y]=0;
    g[x-2][y-1]=0;
    g[x-2][y+1]=0;
    g[x-1][y-2]=0;
    g[x-1][y+2]=0;
    g[x+1][y-2]=0;
    g[x+1][y+2]=0;
    g[x+2][y-1]=0;
    g[x+2][y+1]=0;
    for(int i=0;i<=n;i++){
        for(int j=0;j<=m;j++){
            if(i==0&&j==0)continue;
            if(g[i][j]==0)continue;//是马就跳过
            if(i==0){
                g[i][j]=g[i][j-1];
            }
            if(j==0){
                g[i][j]=g[i-1][j];
            }else{
                g[i][j]=g[i-1][j]+g[i][j-1];
            }
            //tot+=g[i][j];
        }
    }
    //cout<<tot<<endl;
    cout<<g[n][m];
    return 0;
}
