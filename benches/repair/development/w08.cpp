#include<iostream>
#include<cstring>
using namespace std;
typedef long long LL;
LL memo[25][25];
bool no[25][25];
int n,m,hx,hy;
const int d[9][2]={{0,0},{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int dfs(int x,int y)
{
    if(x==n&&y==m) return 1;
    if(x>n||y>m||no[x][y]) return 0;
    if(memo[x][y]!=-1) return memo[x][y];
    return memo[x][y]=dfs(x+1,y)+dfs(x,y+1);
}
int main()
{
    memset(memo,-1,sizeof(memo));
    cin>>n>>m>>hx>>hy;
    for(int k=0;k<9;k++)
    {
        int u=hx+d[k][0],v=hy+d[k][1];
        if(u>=0&&v>=0) no[u][v]=true;
    }
    cout<<dfs(0,0)<<endl;
    return 0;
}
