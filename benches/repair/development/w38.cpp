#include <bits/stdc++.h>
using namespace std;
using i64 = long long;
constexpr int MOD = 1e9 + 7;

void solve() {
    int n, m, x, y;
    cin >> n >> m >> y >> x;
    auto bad = [&](int i, int j) {
        return (i == x and j == y) or abs(i - x) * abs(j - y) == 2;
    };
    array<array<i64, 24>, 24> dp{};
    dp[1][0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (bad(i, j)) continue;
            dp[i + 1][j + 1] = (dp[i][j + 1] + dp[i + 1][j]) % MOD;
        }
    }
    cout << dp[n + 1][m + 1] << "\n";
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int T = 1;
    // cin >> T;
    while (T--) solve();
}
