#include<bits/stdc++.h>
#define int long long
using namespace std;
const int N=1010,mod=1e9+7;
int n,m,f[N][N];
bool vis[N][N];
char mp[N][N];
int dfs(int x,int y)
{
    if(mp[x][y]!='.') return 0;//墙或者出界
    if(x==n&&y==m) return 1;
    if(vis[x][y]) return f[x][y];
    vis[x][y]=true;
    int a=dfs(x+1,y),b=dfs(x,y+1);
    return f[x][y]=(a+b)%mod;
}
signed main()
{
    cin>>n>>m;
    for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++)
            cin>>mp[i][j];
    cout<<dfs(1,1)<<endl;
    return 0;
}
