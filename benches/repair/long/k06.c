#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int judge(int i,int j,int x,int y);
int max(int a,int b);

int main()
{
    int n,m,x,y;
    int i,j,k,temp=0;
    long long step[21][21];
    scanf("%d %d %d %d",&n,&m,&x,&y);
    for(i=0;i<21;i++)
    {
        for(j=0;j<21;j++)
        {
            step[i][j]=0;
        }
    }
    step[0][0]=1;
    for(i=1;i<=n;i++)
    {
        if(judge(i,0,x,y)==0)
        {
            temp=1;
        }
        if(temp==0) step[i][0]=1;
    }
    for(j=1;j<=m;j++)
    {
        if(judge(0,j,x,y)==0)
        {
            temp=1;
        }
        if(temp==0) step[0][j]=1;
    }
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=n;j++)
        {
            if(judge(i,j,x,y))
            step[i][j]=step[i-1][j]+step[i][j-1];
            /*printf("%d,%d:%d\n",i,j,step[i][j]);*/
        }
    }
    printf("%d",step[n][m]);
    //system("pause");
    return 0;
}

int judge(int i,int j,int x,int y)
{
    int p=abs(i-x);
    int q=abs(j-y);
    if(p==0&&q==0)
        return 0;
    if(p+q==3)   /* 马走日,一共三格 */
        return 0;
    return 1;
}

int max(int a,int b)
{
    return a>b?a:b;
}
