/*
 P1002 过河卒
 思路：标数法，每个点=上面+左边
*/
#include<bits/stdc++.h>
using namespace std;
unsigned int num[25][25];
bool horse[25][25];
int main(){
  int n,m,x,y;
  bool ok=true;
  cin>>n>>m>>x>>y;
  for(int i=0;i<=n;i++)
    for(int j=0;j<=m;j++){
      int d=(i-x)*(i-x)+(j-y)*(j-y);
      if(d==5||d==0) horse[i][j]=true;
    }
  for(int i=0;i<=n;i++){
    if(horse[i][0]) ok=false;
    if(ok) num[i][0]=1;
    else num[i][0]=0;
  }
  for(int j=1;j<=m;j++){
    if(horse[0][j]) ok=false;
    if(ok) num[0][j]=1;
    else num[0][j]=0;
  }
  for(int i=1;i<=n;i++){
    for(int j=1;j<=m;j++){
      if(horse[i][j]) num[i][j]=0;
      else num[i][j]=num[i-1][j]+num[i][j-1];
    }
  }
  cout<<num[n][m]<<endl;
  return 0;
}
