#include<stdio.h>
int n,m,x,y;
int p[30][30];
int max(int a,int b)
{
    return a>b?a:b;
}
long long digui(int i,int j)
{
    if(i<2||j<2)
        return 0;
    if(p[i][j]==1)
        return 0;
    if(i==2&&j==2)
        return 1;
    return digui(i-1,j)+digui(i,j-1);
}
int main()
{
    int i,j;
    int u[8]={1,2,2,1,-1,-2,-2,-1};
    int v[8]={2,1,-1,-2,-2,-1,1,2};
    scanf("%d,%d,%d,%d",&n,&m,&x,&y);
    x+=2;y+=2;
    p[x][y]=1;
    for(i=0;i<8;i++)
    {
        p[x+u[i]][y+v[i]]=1;
    }
    printf("%lld\n",digui(n+2,m+2));
    return 0;
}
