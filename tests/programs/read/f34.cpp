#include<cstdio>
#include<iostream>
using namespace std;
int qx[100005],qy[100005];
int head,tail,n,m,mx,my;
long long ans;
int g[30][30];
int hx[9]={0,1,1,2,2,-1,-1,-2,-2};
int hy[9]={0,2,-2,1,-1,2,-2,1,-1};
int main()
{
    scanf("%d%d%d%d",&n,&m,&mx,&my);
    for(int i=0;i<9;i++)
        g[mx+hx[i]][my+hy[i]]=1;
    head=0;tail=1;
    qx[1]=0;qy[1]=0;
    while(head<tail)
    {
        head++;
        int x=qx[head],y=qy[head];
        if(x==n&&y==m)
        {
            ans++;
            continue;
        }
        if(x+1<=n&&g[x+1][y]==0)
        {
            tail++;
            qx[tail]=x+1;
            qy[tail]=y;
        }
        if(y+1<m&&g[x][y+1]==0)
        {
            tail++;
            qx[tail]=x;
            qy[tail]=y+1;
        }
    }
    printf("%lld",ans);
    return 0;
}
