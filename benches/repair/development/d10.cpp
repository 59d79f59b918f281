#include<cstdio>
#include<iostream>
using namespace std;
long long f[30][30];
int n,m,x,y;
int xx[8]={2,1,-1,-2,-2,-1,1,2};
int yy[8]={1,2,2,1,-1,-2,-2,-1};
int main()
{
    //freopen("zu.in","r",stdin);
    //freopen("zu.out","w",stdout);
    cin>>n>>m>>x>>y;
    f[x][y]=-1;//-1表示不能走
    for(int i=0;i<=7;i++)
    {
        if(x+xx[i]>=0&&y+yy[i]>=0)
            f[x+xx[i]][y+yy[i]]=-1;
    }
    f[0][0]=1;
    for(int i=0;i<=n;i++)
    {
        for(int j=0;j<=m;j++)
        {
            if(f[i][j]==-1) continue;
            if(i>0&&f[i-1][j]!=-1)
            {
                f[i][j]+=f[i-1][j];
            }
            if(j>0&&f[i][j-1]!=1)
            {
                f[i][j]+=f[i][j-1];
            }
        }
    }
    cout<<f[n][m]<<endl;
    return 0;
}
