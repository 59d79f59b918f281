#include<iostream>
using namespace std;
unsigned long long t[45][45];
int n,m,a,b;
int jdz(int v){return v<0?-v:v;}
int main(){
  cin>>n>>m>>a>>b;
  t[0][0]=1;
  for(int s=1;s<n+m;s++){
    for(int i=0;i<=s;i++){
      int j=s-i;
      int p=jdz(i-a),q=jdz(j-b);
      if(p==1&&q==2||p==2&&q==1) continue;
      if(i) t[i][j]+=t[i-1][j];
      if(j) t[i][j]+=t[i][j-1];
      //cout<<i<<" "<<j<<" "<<t[i][j]<<endl;
    }
  }
  cout<<t[n][m];
  return 0;
}
