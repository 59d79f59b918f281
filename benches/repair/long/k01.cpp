#include<iostream>
#include<cstdio>
#include<cstring>
using namespace std;
int qp[30][30];//棋盘 1能走 0不能走
int lu[30][30];
int n,m,x,y,sum,flag;
void dayin()
{
    for(int i=0;i<=n;i++)
    {
        for(int j=0;j<=m;j++)
            cout<<qp[i][j]<<" ";
        cout<<endl;
    }
}
int main()
{
    cin>>n>>m>>x>>y;
    memset(lu,0,sizeof(lu));
    for(int i=0;i<30;i++)
    {
        for(int j=0;j<30;j++)
        {
            qp[i][j]=1;
            lu[i][j]=0;
        }
    }
    qp[x][y]=0;
    if(x>=2&&y>=1) qp[x-2][y-1]=0;
    if(x>=2) qp[x-2][y+1]=0;
    if(x>=1&&y>=2) qp[x-1][y-2]=0;
    if(x>=1 && y+2<=m) qp[x-1][y+2]=0;
    if(y>2&&x<n) qp[x+1][y-2]=0;
    qp[x+1][y+2]=0;
    if(y!=0)qp[x+2][y-1]=0;
    qp[x+2][y+1]=0;
    //dayin();
    //边上只有一种走法
    for(int i=0;i<=n;i++)
    {
        if(qp[i][0]==1) lu[i][0]=1;
        else lu[i][0]=0;
    }
    for(int j=0;j<=m;j++)
    {
        if(qp[0][j]==1) lu[0][j]=1;
        else lu[0][j]=0;
    }
    for(int i=1;i<=n;i++)
    {
        for(int j=1;j<=m;j++)
        {
            if(qp[i][j]==0)
            {
                continue;
            }
            lu[i][j]=lu[i-1][j]+lu[i][j-1];
        }
    }
    cout<<lu[n][m]<<endl;
    return 0;
}
