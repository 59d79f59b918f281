/*
  过河卒
  思路：标数法，小学奥数
  第三次提交
*/
#include<bits/stdc++.h>
using namespace std;
unsigned long long way[23][23];
char mp[23][23];
int Bx,By,Cx,Cy;
bool in(int p,int q){return p>=0&&q>=0&&p<=Bx&&q<=By;}
void Print(){
  for(int i=0;i<=Bx;++i){
    for(int j=0;j<=By;++j)cout<<mp[i][j];
    puts("");
  }
}
void Horse(){
  if(!in(Cx,Cy))return;//马不在棋盘上
  mp[Cx][Cy]='C';
  if(in(Cx+2,Cy+1))mp[Cx+2][Cy+1]='P';
  if(in(Cx+1,Cy+2))mp[Cx+1][Cy+2]='P';
  if(in(Cx-1,Cy+2))mp[Cx-1][Cy+2]='P';
  if(in(Cx-2,Cy+1))mp[Cx-2][Cy+1]='P';
  if(in(Cx-2,Cy-1))mp[Cx-2][Cy-1]='P';
  if(in(Cx-1,Cy-2))mp[Cx-1][Cy-2]='P';
  if(in(Cx+1,Cy-2))mp[Cx+1][Cy-2]='P';
  if(in(Cx+2,Cy-1))mp[Cx+2][Cy-1]='P';
}
int main(){
  cin>>Bx>>By>>Cx>>Cy;
  memset(mp,'.',sizeof mp);
  Horse();
  //Print();
  way[0][0]=1;
  for(int i=0;i<=Bx;++i){
    for(int j=0;j<=By;++j){
      if(mp[i][j]=='P'){
        way[i][j]=0;
        continue;
      }
      if(i)way[i][j]+=way[i-1][j];
      if(j)way[i][j]+=way[i][j-1];
    }
  }
  cout<<way[Bx][By];
  return 0;
}
