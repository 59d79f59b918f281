#include <bits/stdc++.h>
using namespace std;
using ll = long long;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
#define all(v) v.begin(), v.end()
const ll INF = 1LL << 60;
const ll MOD = 998244353;

int main() {
  int H, W;
  cin >> H >> W;
  vector<string> S(H);
  rep(i, H) cin >> S.at(i);
  vector<vector<ll>> dp(H, vector<ll>(W));
  dp[0][0] = 1;
  // 配るDP
  rep(i, H) rep(j, W) {
    if (i + 1 < H && S[i + 1][j] == '.') {
      dp[i + 1][j] = (dp[i + 1][j] + dp[i][j]) % MOD;
    }
    if (j + 1 < W && S[i][j + 1] == '.') {
      dp[i][j + 1] = (dp[i][j + 1] + dp[i][j]) % MOD;
    }
  }
  cout << dp[H - 1][W - 1] << endl;
}
