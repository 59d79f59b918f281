#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#define LEAPS X(0,0)X(1,2)X(2,1)X(-1,2)X(-2,1)X(1,-2)X(2,-1)X(-1,-2)X(-2,-1)
typedef struct{unsigned lo,hi;}num;
static num f[2][24]={[1][1]={.lo=1}};
int main(){
  char s[256]={0},*p=s;int v[4];
  fread(s,1,255,stdin);
  for(int i=0;i<4;i++)v[i]=strtol(p,&p,10);
  for(int i=0;i<=v[0];i++)for(int j=0;j<=v[1];j++){
    num a=f[i&1][j],b=f[!(i&1)][j+1];unsigned t=a.lo+b.lo;
#define X(a,b) ||(i==v[2]+(a)&&j==v[3]+(b))
    f[i&1][j+1]=(0 LEAPS)?(num){0,0}:(num){t%1000000000,a.hi+b.hi+t/1000000000};
  }
  num r=f[*v&1][v[1]+1];
  r.hi?printf("%u%09u\n",r.hi,r.lo):printf("%u\n",r.lo);
  return 0;
}
