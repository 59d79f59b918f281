#include<bits/stdc++.h>
using namespace std;
long long f[30][30];
bool g[30][30];
int n,m,x,y;
int main()
{
    cin>>n>>m>>x>>y;
    g[x][y]=true;
    if(x>=1&&y>=2) g[x-1][y-2]=true;
    if(x>=2&&y>=1) g[x-2][y-1]=true;
    if(x>=1) g[x-1][y+2]=true;
    if(x>2) g[x-2][y+1]=true;
    if(y>=2) g[x+1][y-2]=true;
    if(y>=1) g[x+2][y-1]=true;
    g[x+1][y+2]=true;
    g[x+2][y+1]=true;
    //倒着推
    f[n][m]=1;
    for(int i=n;i>=0;i--)
    {
        for(int j=m;j>=0;j--)
        {
            if(i==n&&j==m) continue;
            if(g[i][j]==false)
                f[i][j]=f[i+1][j]+f[i][j+1];
        }
    }
    cout<<f[0][0];
    return 0;
}
