#include<cstdio>
#include<iostream>
using namespace std;
int f[22][22],n,m,a,b,i,j;
bool g[30][30];
int u[9]={0,-2,-1,1,2,2,1,-1,-2},
    v[9]={0,1,2,2,1,-1,-2,2,-1};
int main()
{
    scanf("%d%d%d%d",&n,&m,&a,&b);
    g[a][b]=true;
    for(i=1;i<=8;i++)
      if((a+u[i]>=0)&&(a+u[i]<=n)&&(b+v[i]>=0)&&(b+v[i]<=m))
        g[a+u[i]][b+v[i]]=true;
    f[0][0]=1;
    for(i=1;i<=n;i++)
      if(!g[i][0])
        f[i][0]=1;
      else
        {
         for(j=i;j<=n;j++)
           f[j][0]=0;
        }
    for(i=1;i<=m;i++)
      if(!g[0][i])
        f[0][i]=1;
      else
        {
         for(j=i;j<=m;j++)
           f[0][j]=0;
         break;
        }
    for(i=1;i<=n;i++)
      for(j=1;j<=m;j++)
        {
         if(g[i][j])
           f[i][j]=0;
         if(!g[i][j])
           f[i][j]=f[i-1][j]+f[i-1][j-1];
        }
    cout<<f[n][m]<<endl;
    //getchar();getchar();
    //fclose(stdin);fclose(stdout);
    return 0;
}
