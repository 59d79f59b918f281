#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define fi first
#define se second
#define all(v) v.begin(), v.end()
#define IOS ios::sync_with_stdio(0), cin.tie(0), cout.tie(0)
const int MOD = 1000000007;
const double eps = 1e-8;

int qpow(int a, int b) {
    int r = 1;
    for (; b; b >>= 1, a = a * a % MOD)
        if (b & 1) r = r * a % MOD;
    return r;
}

vector<pair<int, int>> tiao = {{0, 0},  {1, 2},   {2, 1},   {2, -1}, {1, -2},
                               {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

signed main() {
    IOS;
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    vector<vector<int>> dp(30, vector<int>(30, 0)), ok(30, vector<int>(30, 1));
    for (auto t : tiao) {
        int u = x + t.fi, v = y + t.se;
        if (u < 0 && v < 0) continue;
        ok[u][v] = 0;
    }
    dp[n][m] = ok[n][m];
    // 最后一列和最后一行
    for (int i = n - 1; i >= 0; i--) dp[i][m] = dp[i + 1][m] * ok[i][m];
    for (int j = m - 1; j >= 0; j--) dp[n][j] = dp[n][j + 1] * ok[n][j];
    for (int i = n - 1; i >= 0; i--) {
        for (int j = m - 1; j >= 0; j--) {
            if (!ok[i][j]) continue;
            dp[i][j] = (dp[i + 1][j] + dp[i][j + 1]) % MOD;
        }
    }
    // for (auto r : dp) { for (auto e : r) cerr << e << ' '; cerr << endl; }
    cout << dp[0][0] << endl;
    return 0;
}
