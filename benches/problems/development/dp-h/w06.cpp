#include <bits/stdc++.h>
using namespace std;
typedef unsigned long long ull;
template<class T> bool chmax(T &a, T b){ if(a<b){ a=b; return true; } return false; }
const int MOD = 1e9+7;
ull dp[1100];

int main(){
  int H,W;
  cin>>H>>W;
  dp[0]=1;
  while(H--){
    string s;
    cin>>s;
    for(int j=0;j<W;j++){
      if(s[j]=='#'){
        dp[j]=0;
      }
      else if(j){
        dp[j]+=dp[j-1];
      }
    }
  }
  cout<<dp[W-1]<<endl;
}
