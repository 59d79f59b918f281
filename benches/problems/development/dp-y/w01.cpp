#include <bits/stdc++.h>
using namespace std;
using ll = long long;
const ll MOD = 1e9 + 7;
ll fac[200010], finv[200010], iv[200010], dp[3010];
void COMinit() {
  fac[0] = fac[1] = finv[0] = finv[1] = iv[1] = 1;
  for (int i = 2; i < 200010; i++) {
    fac[i] = fac[i - 1] * i % MOD;
    iv[i] = MOD - iv[MOD % i] * (MOD / i) % MOD;
    finv[i] = finv[i - 1] * iv[i] % MOD;
  }
}
ll route(int a, int b) {
  if (a < 0 || b < 0) return 0;
  return fac[a + b] * finv[a] % MOD * finv[b] % MOD;
}
int main() {
  int H, W, N;
  cin >> H >> W >> N;
  COMinit();
  vector<pair<int, int>> p(N);
  for (auto &e : p) cin >> e.first >> e.second;
  p.emplace_back(H, W);
  sort(p.begin(), p.end());
  for (int i = 0; i <= N; i++) {
    dp[i] = route(p[i].first - 1, p[i].second - 1);
    for (int j = 0; j < i; j++) {
      ll t = route(p[i].first - p[j].first, p[i].second - p[j].second);
      dp[i] = (dp[i] - dp[j] * t) % MOD;
    }
  }
  cout << dp[N] << endl;
}
