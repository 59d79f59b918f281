#include <bits/stdc++.h>
using namespace std;
#define int long long
const int mod = 1000000007;
int H, W;
string a[1000];
int memo[1000][1000];

int rec(int i, int j){
  if(i >= H || j >= W) return 0;
  if(a[i][j] == '#') return 0;
  if(i == H-1 && j == W-1) return 1;
  if(memo[i][j] != -1) return memo[i][j];
  int res = 0;
  res += rec(i+1, j);
  res += rec(i, j+1);
  return res % mod;
}

signed main(){
  cin >> H >> W;
  for(int i = 0; i < H; i++) cin >> a[i];
  memset(memo, -1, sizeof(memo));
  cout << rec(0, 0) << endl;
  return 0;
}
