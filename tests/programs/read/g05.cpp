#include<cstdio>
#include<cstdlib>
#include<algorithm>
using namespace std;
typedef long long LL;
LL f[30];
int n,m,hx,hy;
bool check(int x,int y)
{
  if(x==hx&&y==hy) return 1;
  return abs(x-hx)+abs(y-hy)==3;
}
int main()
{
  scanf("%d %d %d %d",&n,&m,&hx,&hy);
  f[0]=1;//滚动数组
  for(int i=0;i<=n;i++)
  {
      for(int j=0;j<=m;j++)
      {
        if(check(i,j))
          continue;
        if(j) f[j]+=f[j-1];
      }
  }
  printf("%lld",f[m]);
  return 0;
}
