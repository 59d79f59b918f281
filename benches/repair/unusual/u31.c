#include"stdio.h"
int fx[18]={0,0, 1,2, 1,-2, -1,2, -1,-2, 2,1, 2,-1, -2,1, -2,-1};
int main()
{
    int n,m,x,y;int i,j,*p;
    scanf("%d%d%d%d",&n,&m,&x,&y);
    long long s[n+1][m+1];   //棋盘
    for(i=0;i<=n;i++)
        for(j=0;i<=m;j++)  s[i][j]=1;

    for(p=fx;p<fx+18;p+=2){
        i=x+*p;  j=y+*(p+1);
        if(0<=i<=n && 0<=j<=m)  s[i][j]=0;
    }


    for(i=0;i<=n;i++){
        for(j=!i;j<=m;j++){
            if(!s[i][j]){ ; }
            else if(!i) s[i][j]=s[i][j-1];
            else if(!j) s[i][j]=s[i-1][j];
            else s[i][j]=s[i][j-1]+s[i-1][j];
    }}
    printf("%lld",s[n][m]);
    return 0;
}
