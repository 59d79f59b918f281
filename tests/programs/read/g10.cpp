#include<iostream>
#include<vector>
using namespace std;
int main(){
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    vector<vector<int> > dp(23,vector<int>(23,0));
    vector<vector<bool> > ok(23,vector<bool>(23,true));
    vector<int> dx={0,2,1,-1,-2,-2,-1,1,2};
    vector<int> dy={0,1,2,2,1,-1,-2,-2,-1};
    for(int k=0;k<8;k++){
        int a=x+dx[k],b=y+dy[k];
        if(a>=0&&b>=0) ok[a][b]=false;
    }
    for(int i=0;i<=n;i++){
        if(!ok[i][0])break;
        dp[i][0]=1;
    }
    for(int j=0;j<=n;j++){
        if(!ok[0][j])break;
        dp[0][j]=1;
    }
    // 状态转移
    for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++)
            dp[i][j]=ok[i][j]?dp[i-1][j]+dp[i][j-1]:0;
    cout<<dp[n][m]<<endl;
}
