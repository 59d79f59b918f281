#include <iostream>
#include <vector>
using namespace std;

long long solve(int n, int m, int x, int y) {
    vector<vector<int>> dp(n + 1, vector<int>(m + 1, 1));
    vector<pair<int, int>> dirs = {{0, 0}, {1, 2}, {2, 1}, {-1, 2}, {-2, 1},
                                   {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    for (auto d : dirs) {
        int r = x + d.first, c = y + d.second;
        if (r >= 0 && r <= n && c >= 0 && c <= m) dp[r][c] = 0;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (dp[i][j] != 0) {
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
            }
        }
    }
    return dp[n][m];
}

int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    cout << solve(n, m, x, y) << endl;
    return 0;
}
