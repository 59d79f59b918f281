#include<iostream>
#include<cstdio>
#include<cstring>
#include<algorithm>
#include<cmath>
#include<string>
using namespace std;
int n,m,X,Y;
int vis[21][21];
long long num[21][21];
void biaoji(int x,int y)
{
    vis[x][y]=1;
    vis[x-1][y-2]=1;vis[x-2][y-1]=1;
    vis[x-2][y+1]=1;vis[x-1][y+2]=1;
    vis[x+1][y-2]=1;vis[x+2][y-1]=1;
    vis[x+2][y+1]=1;vis[x+1][y+2]=1;
}
int main()
{
    cin>>n>>m>>X>>Y;
    biaoji(X,Y);
    for(int i=0;i<=n;i++)
    for(int j=0;j<=m;j++)
    {
        if(vis[i][j]==1) num[i][j]=0;
        else if(i==0&&j==0) num[i][j]=1;
        else if(i==0) num[i][j]=num[i][j-1];
        else if(j==0) num[i][j]=num[i-1][j];
        else num[i][j]=num[i-1][j]+num[i][j-1];
    }
    cout<<num[n][m]<<endl;
    return 0;
}
