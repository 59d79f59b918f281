#include <bits/stdc++.h>
using namespace std;
using LL = long long;
#define dbg(x) cout << #x << " = " << x << endl

class Solution {
public:
    int n, m;
    set<pair<int,int>> ban;

    void addHorse(int x, int y) {
        vector<pair<int,int>> d = {
            {1, 2}, {2, 1}, {-1, 2}, {-2, 1},
            {1, -2}, {2, -1}, {-1, -2}, {-2, -1}
        };

        for (auto &p : d) {
            int a = x + p.first, b = y + p.second;
            if (a >= 0 && b >= 0 && a < n && b < m) {
                ban.insert({a, b});
            }
        }
    }

    LL countPaths() {
        vector<vector<int>> dp(n + 1, vector<int>(m + 1, 0));
        dp[0][0] = 1;
        for (int i = 0; i <= n; ++i) {
            for (int j = 0; j <= m; ++j) {
                if (ban.count({i, j})) continue;
                if (i) dp[i][j] += dp[i - 1][j];
                if (j) dp[i][j] += dp[i][j - 1];
            }
        }
        return dp[n][m];
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    Solution s;
    int x, y;
    cin >> s.n >> s.m >> x >> y;
    s.addHorse(x, y);
    // dbg(s.ban.size());
    cout << s.countPaths() << '\n';
    return 0;
}
