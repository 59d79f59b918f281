#include <iostream>
#include <cstdio>
using namespace std;
long long mp[25][25];
int d[9][2]={{0,0},{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int main()
{
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    for(int k=0;k<8;k++)
    {
        int tx=x+d[k][0];
        int ty=y+d[k][1];
        if(tx>=0&&tx<=n&&ty>=0&&ty<=m)
            mp[tx][ty]=-1;
    }
    mp[0][0]=1;
    for(int i=0;i<=n;i++)
    {
        for(int j=0;j<=m;j++)
        {
            if(mp[i][j]==-1) continue;
            if(i>0&&mp[i-1][j]!=-1) mp[i][j]+=mp[i-1][j];
            if(j>0&&mp[i][j-1]!=-1) mp[i][j]+=mp[i][j-1];
        }
    }
    cout<<mp[n][m]<<endl;
    return 0;
}
