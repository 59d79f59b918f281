#include <stdio.h>
int main()
{
    int n,m,x,y,i,j;
    long long a[20][20];
    int dx[9]={0,2,1,-1,-2,-2,-1,1,2};
    int dy[9]={0,1,2,2,1,-1,-2,-2,-1};
    scanf("%d%d%d%d",&n,&m,&x,&y);
    for(i=0;i<=n;i++)
        for(j=0;j<=m;j++)
            a[i][j]=1;
    for(i=0;i<9;i++)
        if(x+dx[i]>=0&&x+dx[i]<=n&&y+dy[i]>=0&&y+dy[i]<=m)
            a[x+dx[i]][y+dy[i]]=0;
    for(i=1;i<=n;i++)
        for(j=1;j<=m;j++)
            if(a[i][j]!=0)
                a[i][j]=a[i-1][j]+a[i][j-1];
    printf("%lld",a[n][m]);
    return 0;
}
