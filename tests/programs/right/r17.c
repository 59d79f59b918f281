#include <stdio.h>
#include <stdlib.h>
int n,m,x,y;long long A[41],B[41];
/* 折半搜索 */
void dfs(i,j,s,k,t) int i,j,s,k; long long*t;
{
  int d=(i-x)*(i-x)+(j-y)*(j-y);
  if(i<0||j<0||i>n||j>m||d==0||d==5)return;
  if(!k){t[i]++;return;}
  dfs(i+s,j,s,k-1,t);dfs(i,j+s,s,k-1,t);
}
static void bye(void){long long r=0;for(int i=41;i-->0;)r+=A[i]*B[i];printf("%lld\n",r);}
int main(){
#ifdef LOCAL
  freopen("in.txt","r",stdin);
#endif
  atexit(bye);scanf("%d%d%d%d",&n,&m,&x,&y);
  dfs(0,0,1,(n+m)/2,A);dfs(n,m,-1,(n+m+1)/2,B);
}
