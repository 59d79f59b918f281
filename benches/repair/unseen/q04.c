#include <stdio.h>
#include <string.h>
#include <math.h>

long long qipan[30][30];
int keyi[30][30];

int main()
{
    int n,m,x,y;
    int i,j,k,t;
    scanf("%d %d %d %d",&n,&m,&x,&y);
    n=n+2;
    m=m+2;
    x=x+2;
    y=y+2;
    for(i=0;i<30;i++)
        for(j=0;j<30;j++)
            keyi[i][j]=1;   /* 1能走 0不能走 */
    keyi[x][y]=0;
    keyi[x-1][y-2]=0;
    keyi[x-1][y+2]=0;
    keyi[x+1][y-2]=0;
    keyi[x+1][y+2]=0;
    keyi[x-2][y-1]=0;
    keyi[x-2][y+1]=0;
    keyi[x+2][y+1]=0;
    keyi[x+2][y+1]=0;
    qipan[2][2]=1;
    for(i=2;i<=n;i++)
    {
        for(j=2;j<=n;j++)
        {
            if(i==2&&j==2)
                continue;
            if(keyi[i][j]==1)
            {
                qipan[i][j]=qipan[i-1][j]+qipan[i][j-1];
            }
            // printf("%4lld",qipan[i][j]);
        }
        // printf("\n");
    }
    t=0;
    printf("%lld",qipan[n][m]);
    return 0;
}
