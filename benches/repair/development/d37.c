#include<stdio.h>
long long f[25];
char g[25][25];
void set(int x,int y){
  if(x>=0&&x<20&&y>=0&&y<20)
    g[x][y]=1;
}
int main(){
  int n,m,x,y,i,j,t;
  scanf("%d%d",&n,&m);
  scanf("%d%d",&x,&y);
  set(x,y);
  set(x-2,y-1);
  set(x-2,y+1);
  set(x-1,y-2);
  set(x-1,y+2);
  set(x+1,y-2);
  set(x+1,y+2);
  set(x+2,y-1);
  set(x+2,y+1);
  f[0]=1;
  for(i=0;i<=n;i++){
    for(j=1;j<=m;j++){
      if(g[i][j]){
        f[j]=0;
      }else{
        f[j]=f[j]+f[j-1];
      }
    }
  }
  /*for(j=0;j<=m;j++)
    printf("%lld ",f[j]);*/
  printf("%lld",f[m]);
  return 0;
}
