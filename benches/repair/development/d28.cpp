#include<iostream>
using namespace std;
long long dp[21][21];
int n,m,x,y;
int pd(int i,int j){
    if(i==x&&j==y)return 0;
    else if(i==x-2&&(j==y-1||j==y+1))return 0;
    else if(i==x+2&&(j==y-1||j==y+1))return 0;
    else if(i==x-1&&(j==y-2||j==y+2))return 0;
    else if(i==x+1&&j==y-2||j==y+2)return 0;
    else return 1;
}
int main(){
    int sum=0;
    cin>>n>>m>>x>>y;
    /*
    for(int i=0;i<=n;i++)dp[i][0]=1;
    for(int i=0;i<=m;i++)dp[0][i]=1;
    */
    for(int i=0;i<=n;i++){
        for(int j=0;j<=m;j++){
            if(i==0&&j==0){
                dp[i][j]=1;
            }
            else if(pd(i,j)){
                dp[i][j]=dp[i-1][j]+dp[i][j-1];
            }
            else{
                dp[i][j]=0;
            }
        }
    }
    cout<<dp[n][m];
    return 0;
}
