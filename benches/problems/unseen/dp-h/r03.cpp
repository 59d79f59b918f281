#include <iostream>
#include <string>
#include <vector>
#define REP(i, n) for (int i = 0; i < (int)(n); ++i)
using namespace std;

template <int M> struct ModInt {
  int v;
  ModInt(long long x = 0) : v(x % M) {}
  ModInt &operator+=(const ModInt &o) {
    if ((v += o.v) >= M) v -= M;
    return *this;
  }
  friend ostream &operator<<(ostream &os, const ModInt &m) { return os << m.v; }
};
using mint = ModInt<1000000007>;

int main() {
  int h, w;
  cin >> h >> w;
  vector<vector<mint>> dp(h + 1, vector<mint>(w + 1));
  dp[0][0] = 1;
  REP(i, h) {
    string s;
    cin >> s;
    REP(j, w) if (s[j] != '#') {
      dp[i + 1][j] += dp[i][j];
      dp[i][j + 1] += dp[i][j];
    }
  }
  cout << dp[h - 1][w - 1] << "\n";
  return 0;
}
