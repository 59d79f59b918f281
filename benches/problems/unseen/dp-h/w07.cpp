#include<bits/stdc++.h>
using namespace std;
long long n,m,k,ans,dp[1100][1100];
bool zou[1100][1100];
string str;
int main()
{
    freopen("grid.in","r",stdin);
    freopen("grid.out","w",stdout);
    cin>>n>>m;
    for(int i=1;i<=n;i++)
    {
        cin>>str;
        for(int j=0;j<str.size();j++)
        {
            if(str[j]=='.')zou[i][j+1]=1;
        }
    }
    dp[n][m]=1;//倒着推
    for(int i=n;i>=1;i--)
    {
        for(int j=m;j>=1;j--)
        {
            if(zou[i][j]==0)continue;
            if(zou[i+1][j])dp[i][j]+=dp[i+1][j];
            if(zou[i][j+1])dp[i][j]+=dp[i][j+1];
            dp[i][j]%=1000000007;
        }
    }
    ans=dp[1][1];
    cout<<ans;
    return 0;
}
