#include <stdio.h>
#include <stdlib.h>
#include <setjmp.h>
static jmp_buf try;static long long class;
static void template(int n,int m,long long(*new)[m+1],int x,int y){
  for(int i=0;i<=n;i++)for(int j=0;j<=m;j++)
    if(abs((i-x)*(j-y))!=2&&(i-x||j-y))new[i][j]=!(i+j)+(i?new[i-1][j]:0)+(j?new[i][j-1]:0);
  class=new[n][m];free(new);longjmp(try,1);
}
int main(void){
  static int this[4];
  for(int*p=this;p<this+4;)scanf("%d",p++);
  if(setjmp(try)){printf("%lld\n",class);return 0;}
  template(*this,this[1],calloc((*this+1)*(this[1]+1),sizeof class),this[2],this[3]);
}
