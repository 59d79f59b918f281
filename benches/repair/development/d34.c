#include <stdio.h>
int main()
{
    int n,m,x,y,i,j;
    int a[25][25]={1};
    long long b[25][25]={0};
    scanf("%d %d %d %d",&n,&m,&x,&y);
    for(i=0;i<=n;i++)
    {
        for(j=0;j<=m;j++)
        {
            if((i-x)*(i-x)+(j-y)*(j-y)==5)
                a[i][j]=0;
        }
    }
    b[0][0]=1;
    for(i=0;i<=n;i++)
    {
        for(j=0;j<=m;j++)
        {
            if(a[i][j]==0)
            {
                b[i][j]=0;
            }
            else
            {
                if(i>=1)
                    b[i][j]+=b[i-1][j];
                if(j>=1)
                    b[i][j]+=b[i][j-1];
            }
        }
    }
    printf("%d",b[n][m]);
    return 0;
}
