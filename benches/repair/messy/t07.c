#include <stdio.h>
#include <stdlib.h>

int judge(int i,int j,int x,int y)
{
    if(i==x&&j==y) return 0;
    else if(i==x+1&&j==y+2) return 0;
    else if(i==x+1&&j==y-2) return 0;
    else if(i==x-1&&j==y+2) return 0;
    else if(i==x-1&&j==y-2) return 0;
    else if(i==x+2&&j==y+1) return 0;
    else if(i==x+2&&j==y-1) return 0;
    else if(i==x-2&&j==y+1) return 0;
    else if(i==x-2&&j==y-1) return 0;
    else return 1;
}

int main()
{
    int n,m,x,y;
    int i,j,t;
    long long road[20][20]={0};
    scanf("%d %d %d %d",&n,&m,&x,&y);
    road[0][0]=1;
    for(i=1;i<=n;i++)
    {
        if(judge(i,0,x,y)==0)
            break;
        road[i][0]=1;
    }
    for(j=1;j<=n;j++)
    {
        if(judge(0,j,x,y)==0)
            break;
        road[0][j]=1;
    }
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=m;j++)
        {
            t=judge(i,j,x,y);
            if(t==1)
                road[i][j]=road[i-1][j]+road[i][j-1];
            else
                road[i][j]=0;
        }
    }
    printf("%d",road[n][m]);
    return 0;
}
