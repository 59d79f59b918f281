#include <cstdio>
#include <iostream>
#include <algorithm>
using namespace std;
const int maxn=26;
int n,m,X,Y;
int A[maxn][maxn];
int heng[]={2,1,-1,-2,-2,-1,1,2};
int shu[] ={1,2,2,1,-1,-2,2,-1};
void shuchu()
{
  for(int i=0;i<=n;i++){
    for(int j=0;j<=m;j++) printf("%d ",A[i][j]);
    printf("\n");
  }
}
int main()
{
  scanf("%d%d%d%d",&n,&m,&X,&Y);
  //先全部当成可以走
  for(int i=0;i<=n;i++)
    for(int j=0;j<=m;j++)
      A[i][j]=1;
  A[X][Y]=0;
  for(int i=0;i<8;i++)
  {
    if(X+heng[i]>=0&&X+heng[i]<=n&&Y+shu[i]>=0&&Y+shu[i]<=n)
      A[X+heng[i]][Y+shu[i]]=0;
  }
  //shuchu();
  for(int i=0;i<=n;i++)
  {
    for(int j=0;j<=m;j++)
    {
      if(A[i][j]==0) continue;
      if(i==0&&j==0) continue;
      else if(i==0) A[i][j]=A[i][j-1];
      else if(j==0) A[i][j]=A[i-1][j];
      else  A[i][j]=A[i-1][j]+A[i][j-1];
    }
  }
  shuchu();
  cout<<A[n][m]<<endl;
  return 0;
}
