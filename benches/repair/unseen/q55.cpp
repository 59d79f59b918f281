/*
  题目：过河卒
  思路：到一个点的走法 = 上面的走法 + 左边的走法
  f[i][j]=f[i-1][j]+f[i][j-1]
*/
#include<iostream>
#include<cstring>
using namespace std;
char ditu[25][25];
double f[25][25];
int dx[8]={2,1,-1,-2,-2,-1,1,2};
int dy[8]={1,2,2,1,-1,-2,-2,-1};
int main()
{
    //1.输入
    int n,m,x,y;
    bool ok=true;
    cin>>n>>m>>x>>y;
    //2.画地图
    for(int i=0;i<=n;i++)
        for(int j=0;j<=m;j++)
            ditu[i][j]='.';
    ditu[x][y]='#';
    for(int k=0;k<8;k++)
    {
        int nx=x+dx[k],ny=y+dy[k];
        if(nx<0||ny<0||nx>n||ny>m) break;
        ditu[nx][ny]='#';
    }
    //3.边界
    f[0][0]=1;
    for(int i=1;i<=n;i++)
    {
        if(ditu[i][0]=='#') f[i][0]=0;
        else f[i][0]=f[i-1][0];
    }
    for(int i=1;i<=m;i++)
    {
        if(ditu[i][0]=='#') f[0][i]=0;
        else f[0][i]=f[0][i-1];
    }
    //4.递推
    for(int i=1;i<=n;i++)
    {
        for(int j=1;j<=m;j++)
        {
            if(ditu[i][j]=='.')
            {
                f[i][j]=f[i-1][j]+f[i][j-1];
            }
        }
    }
    //5.输出
    cout<<f[n][m]<<endl;
    return 0;
}
