#include<stdio.h>
#include<iostream>
using namespace std;
const int maxn=22;
int n,m,x,y,i,j,k,l,ans;
int yidong[9][2]={{0,0},{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,-2}};
long long f[maxn][maxn];
bool can[maxn][maxn];
int main()
{
  cin>>n>>x>>m>>y;
  for (i=0;i<=n;i++)
   for (j=0;j<=m;j++)
    can[i][j]=true;
  for (k=0;k<=8;k++)
   {
    i=x+yidong[k][0];
    j=y+yidong[k][1];
    if (i>=0 && i<=n && j>=0 && j<=m) can[i][j]=false;
   }
  i=0;
  while (i<=n && can[i][0])
   {
    f[i][0]=1;
    i++;
   }
  j=0;
  while (j<m && can[0][j])
   {
    f[0][j]=1;
    j++;
   }
  for (i=1;i<=n;i++)
   for (j=1;j<=m;j++)
    {
     if (can[i][j]==true)
      f[i][j]=f[i-1][j]+f[i][j-1];
    }
  ans=f[n][m];
  cout<<ans<<endl;
  //while(1);
  return 0;
}
