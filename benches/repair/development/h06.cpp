#include<iostream>
#include<cstring>
using namespace std;
long long memo[22][22];
int n,m,p,q;
int d[9][2]={{0,0},{1,2},{1,-2},{-1,2},{-1,-2},{2,1},{2,-1},{-2,1},{-2,-1}};
int solve(int x,int y){
    if(x<0||y<0)return 0;
    if(x==0&&y==0)return 1;
    if(memo[x][y]!=-1)return memo[x][y];
    return memo[x][y]=solve(x-1,y)+solve(x,y-1);
}
int main(){
    memset(memo,-1,sizeof(memo));
    cin>>n>>m>>p>>q;
    for(int i=0;i<9;i++){
        int u=p+d[i][0],v=q+d[i][1];
        if(u>0&&v>0&&u<=n&&v<=m)memo[u][v]=0;
    }
    cout<<solve(n,m);
    return 0;
}
