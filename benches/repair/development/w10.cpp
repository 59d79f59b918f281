#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, cx, cy;
    cin >> n >> m >> cx >> cy;
    vector<vector<long long>> dp(n + 1, vector<long long>(m + 1, 0));
    vector<vector<int>> blocked(n + 1, vector<int>(m + 1, 0));
    vector<pair<int, int>> moves = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    blocked[cx][cy] = 1;
    for (auto &p : moves) {
        int nx = cx + p.first, ny = cy + p.second;
        if (nx >= 0 && nx <= n && ny >= 0 && ny <= m) blocked[nx][ny] = 1;
    }
    dp[0][0] = 1;
    for (int i = 1; i <= n; ++i) dp[i][0] = blocked[i][0] ? 0 : dp[i - 1][0];
    for (int j = 1; j <= m; ++j) dp[0][j] = blocked[0][j] ? 0 : 1;
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= m; ++j) {
            dp[i][j] = blocked[i][j] ? 0 : dp[i - 1][j] + dp[i][j - 1];
        }
    }
    cout << dp[n][m] << endl;
    return 0;
}
