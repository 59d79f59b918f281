#include<bits/stdc++.h>
using namespace std;
unsigned long long dp[33][33];
int mp[33][33];
int d[9][2]={{0,0},{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int main()
{
    ios::sync_with_stdio(false);
    int n,m,x,y,cnt=0;
    cin>>n>>m>>x>>y;
    for(int i=0;i<9;i++){
        int nx=x+d[i][0],ny=y+d[i][1];
        if(nx>0&&ny>0&&nx<=n&&ny<=m){
            mp[nx][ny]=1;cnt++;
        }
    }
    dp[0][0]=1;
    for(int i=0;i<=n;i++)
    for(int j=0;j<=m;j++)
    {
        if(mp[i][j])continue;
        dp[i+1][j]+=dp[i][j];//刷表
        dp[i][j+1]+=dp[i][j];
    }
    cout<<dp[n][m]<<'\n';
    return 0;
}
