#include<stdio.h>
#include<string.h>
#define MAX 26
int main(void){
  long long hang[MAX];
  int map[MAX][MAX];
  int dx[9]={0,1,1,2,2,-1,-1,-2,-2},dy[9]={0,2,-2,1,-1,2,-2,1,-1};
  int n,m,x,y,i,j;
  memset(hang,0,sizeof(hang));
  memset(map,0,sizeof(map));
  scanf("%d%d%d%d",&n,&m,&x,&y);
  for(i=0;i<9;i++){
    if(x+dx[i]>=0&&y+dy[i]>=0)
      map[x+dx[i]][y+dy[i]]=1;
  }
  hang[0]=1;
  for(i=0;i<=n;i++){
    for(j=1;j<=m;j++){
      if(map[i][j]) hang[j]=0;
      else hang[j]+=hang[j-1];
    }
    //printf("%lld\n",hang[m]);
  }
  printf("%lld",hang[m]);
  return 0;
}
