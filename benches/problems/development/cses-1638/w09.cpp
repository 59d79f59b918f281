#include <bits/stdc++.h>
#define fi first
#define se second
#define endl '\n'
using namespace std;
using i64 = int64_t;
const i64 md = 1e9 + 7;
i64 f[1001][1001];

int main() {
  cin.tie(0)->sync_with_stdio(0);
  int n;
  cin >> n;
  vector<vector<char>> v(n, vector<char>(n));
  for (auto &r : v)
    for (auto &c : r) cin >> c;
  for (int k = 0; k < n; k++) {
    f[n - 1][k] = v[n - 1][k] == '.';
    f[k][n - 1] = v[k][n - 1] == '.';
  }
  for (int i = n - 2; i >= 0; i--) {
    for (int j = n - 2; j >= 0; j--) {
      if (v[i][j] == '.') f[i][j] = f[i + 1][j] + f[i][j + 1];
    }
  }
  cout << f[0][0] % md << endl;
}
