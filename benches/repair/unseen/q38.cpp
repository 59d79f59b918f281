#include <stdio.h>
#include <iostream>
using namespace std;

int memo[40][40];
bool done[40][40];
bool Map[40][40];
int Bx,By,Mx,My;
int cishu;

void SetHorse(int x,int y)
{
  Map[x][y]=true;
  Map[x-1][y-2]=true;  Map[x-2][y-1]=true;
  Map[x-1][y+2]=true;  Map[x-2][y+1]=true;
  Map[x+1][y-2]=true;  Map[x+2][y-1]=true;
  Map[x+1][y+2]=true;  Map[x+2][y+1]=true;
}

long long Find(int x,int y)
{
  cishu++;
  if(x==3&&y==3) return 1;//到起点
  if(x<=3||y<=3) return 0;
  if(Map[x][y]) return 0;
  //if(memo[x][y]) return memo[x][y];
  if(done[x][y]) return memo[x][y];
  done[x][y]=true;
  memo[x][y]=Find(x-1,y)+Find(x,y-1);
  return memo[x][y];
}

int main()
{
  printf("请输入B点和马的坐标：");
  scanf("%d %d %d %d",&Bx,&By,&Mx,&My);
  Bx+=3;
  By+=3;
  Mx+=3;
  My+=3;
  SetHorse(Mx,My);
  long long Ans=Find(Bx,By);
  //printf("%d\n",cishu);
  if(Ans<=0)
    printf("0");
  else
    printf("%lld",Ans);
  return 0;
}
