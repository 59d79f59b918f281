#include<bits/stdc++.h>
using namespace std;
const int maxn=105;
long long fangan[maxn][maxn];
int kongzhi[maxn][maxn];
int dx[9]={0,-2,-2,-1,-1,1,1,2,2};
int dy[9]={0,-1,1,-2,2,-2,2,-1,1};
int tui[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
int main()
{
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    if(x<=n&&y<=m)//马在棋盘上
    {
        for(int i=0;i<9;i++)
        {
            int a=x+dx[i]+1,b=y+dy[i]+1;
            if(a>0&&b>0) kongzhi[a][b]=1;
        }
    }
    fangan[1][0]=1;
    for(int i=1;i<=n+1;i++)
        for(int j=1;j<=m+1;j++)
            if(kongzhi[i][j]==0)
                fangan[i][j]=fangan[i-1][j]+fangan[i][j-1];
    cout<<fangan[n+1][m+1]<<endl;
    return 0;
}
