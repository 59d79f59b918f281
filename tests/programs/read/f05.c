#include <stdio.h>
#include <stdlib.h>
#include <math.h>
int judge(int i,int j,int x,int y)
{
    int d;
    d=(i-x)*(i-x)+(j-y)*(j-y);
    if(d==5||d==0)
        return 1;
    else
        return 0;
}
int main()
{
    long long f[22][22];
    int n,m,x,y;
    int i,j,t;
    scanf("%d %d %d %d",&n,&m,&x,&y);
    f[0][0]=1;
    for(i=0;i<=n;i++)
    {
        for(j=0;j<=m;j++)
        {
            if(judge(i,j,x,y)) continue;
            if(i>0) f[i][j]+=f[i-1][j];
            if(j>0) f[i][j]+=f[i][j-1];
        }
    }
    printf("%d",f[n][m]);
    //system("pause");
    return 0;
}
