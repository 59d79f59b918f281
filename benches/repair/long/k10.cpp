#include<iostream>
#include<cstdio>
#include<cstdlib>
using namespace std;
long long F[23];//滚动数组,看题解学的
//long long G[23][23];
int N,M,X,Y;
int T;
int jdz(int v)
{
  if(v<0)return -v;
  return v;
}
int chk(int i,int j)
{
  if(i==X||j==Y)
  {
    return 1;
  }
  if(jdz(i-X)==1&&jdz(j-Y)==2)
  {
    return 1;
  }
  if(jdz(i-X)==2&&j-Y==1)
  {
    return 1;
  }
  return 0;
}
void dbg(int i)
{
  printf("row %d:",i);
  for(int j=0;j<=M;j++)printf(" %lld",F[j]);
  printf("\n");
}
int main()
{
  scanf("%d%d%d%d",&N,&M,&X,&Y);
  if(N<M)//让列少一点
  {
    T=N;N=M;M=T;
  }
  for(int j=0;j<23;j++)F[j]=0;
  F[0]=1;
  for(int i=0;i<=N;i++)
  {
    //F[0]=1;
    for(int j=1;j<=M;j++)
    {
      if(chk(i,j))
      {
        continue;
      }
      F[j]=F[j]+F[j-1];
    }
    //dbg(i);
  }
  printf("%lld",F[M]);
  return 0;
}
