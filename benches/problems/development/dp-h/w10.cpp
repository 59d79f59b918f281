#include <iostream>
#include <string>
using namespace std;
#define MOD 1000000007
long long dp[1005][1005];
string s[1005];
int H, W;

bool ok(int i, int j) {
  return 0 <= i && 0 <= j && s[i][j] == '.';
}

int main() {
  cin >> H >> W;
  for (int i = 0; i < H; i++) {
    cin >> s[i];
  }
  dp[0][0] = 1;
  for (int i = 0; i < H; i++) {
    for (int j = 0; j < W; j++) {
      if (!ok(i, j)) continue;
      if (ok(i - 1, j)) dp[i][j] += dp[i - 1][j] % MOD;
      if (ok(i, j - 1)) dp[i][j] += dp[i][j - 1] % MOD;
    }
  }
  cout << dp[H - 1][W - 1] << endl;
  return 0;
}
