#include <stdio.h>
#include <stdlib.h>
long long a[25][25];
int b[25][25];
int main()
{
    int n,m,x,y,i,j,k;
    scanf("%d%d%d%d",&n,&m,&x,&y);
    for(i=0;i<=n;i++)
        for(j=0;j<=m;j++)
        {
            if(abs(i-x)==1&&abs(j-y)==2) b[i][j]=1;
            if(abs(i-x)==2&&abs(j-y==1)) b[i][j]=1;
        }
    b[x][y]=1;
    a[0][0]=1;
    /* 第一行第一列 */
    for(i=1;i<=n;i++) a[i][0]=b[i][0]?0:a[i-1][0];
    for(j=1;j<=m;j++) a[0][j]=b[j][0]?0:a[0][j-1];
    for(i=1;i<=n;i++)
        for(j=1;j<=m;j++)
            if(b[i][j]==0)
                a[i][j]=a[i-1][j]+a[i][j-1];
    printf("%d",a[n][m]);
    return 0;
}
