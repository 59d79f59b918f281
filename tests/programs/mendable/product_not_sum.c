#include <stdio.h>
#include <stdlib.h>
long long way[30][30];
int main(void)
{
    int n,m,x,y;
    scanf("%d %d %d %d",&n,&m,&x,&y);
    way[0][1]=1;
    for(int i=0;i!=n+1;i++)
    {
        for(int j=0;j<=m;j++)
        {
            int p=abs(i-x),q=abs(j-y);
            if(p*q==2||p+q!=0) continue;
            way[i+1][j+1]=way[i][j+1]*way[i+1][j];
        }
    }
    printf("%lld",way[n+1][m+1]);
    return 0;
}
