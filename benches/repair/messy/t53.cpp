#include <bits/stdc++.h>
using namespace std;
using i64 = long long;

constexpr int K = 26;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m, x, y;
    cin >> n >> m >> x >> y;

    vector<pair<int, int>> bad;
    bad.push_back({x, y});
    bad.push_back({x + 1, y + 2});
    bad.push_back({x + 2, y + 1});
    bad.push_back({x + 2, y - 1});
    bad.push_back({x + 1, y - 2});
    bad.push_back({x - 1, y - 2});
    bad.push_back({x - 2, y - 1});
    bad.push_back({x - 2, y + 1});
    bad.push_back({y - 1, x + 2});
    sort(bad.begin(), bad.end());

    auto blocked = [&](int i, int j) {
        for (auto p : bad) {
            if (p.first == i and p.second == j) return true;
        }
        return false;
    };

    // 一维优化
    // vector dp(K, vector<i64>(K));
    vector<i64> dp(K, 0);
    dp[0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (blocked(i, j)) {
                dp[j] = 0;
                continue;
            }
            dp[j] += dp[j - 1];
        }
    }

    cout << dp[m] << "\n";
    return 0;
}
