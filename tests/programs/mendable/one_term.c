#include <stdio.h>
#include <stdlib.h>
long long way[30][30];
int main(void)
{
    int n,m,x,y;
    scanf("%d %d %d %d",&n,&m,&x,&y);
    way[1][1]=1;
    for(int i=1;i<=n+1;i++)
    {
        for(int j=1;j<=m+1;j++)
        {
            int p=abs(i-1-x),q=abs(j-1-y);
            if(p*q==2||p+q==0) continue;
            way[i][j]+=way[i-1][j];
        }
    }
    printf("%lld",way[n+1][m+1]);
    return 0;
}
