#include <stdio.h>
#define MAX 25
#define ABS(a) (a>0?a:-a)

long long line[MAX];

int main()
{
    int n,m,x,y;
    scanf("%d %d %d %d",&n,&m,&x,&y);
    line[0]=1;
    for(int i=0;i<=n;i++)
    {
        for(int j=1;j<=m;j++)
        {
            int u=ABS(i-x),v=ABS(j-y);
            if((u==0&&v==0)||(u==1&&v==2)||(u==2&&v==1))
                line[j]=0;
            else if(j>0)
                line[j]+=line[j-1];
        }
    }
    printf("%lld\n",line[m]);
    return 0;
}
