#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long long last[30],now[30];
int main(void)
{
    int n,m,x,y;
    scanf("%d %d %d %d",&n,&m,&x,&y);
    last[1]=1;
    for(int i=0;i<=n;i++)
    {
        for(int j=0;j<=m;j++)
        {
            int p=abs(i-x),q=abs(j-y);
            if(p*q==2||p+q==0) continue;
            now[j+1]+=last[j+1]+now[j];
        }
        memcpy(last,now,sizeof(now));
    }
    printf("%lld",last[m+1]);
    return 0;
}
