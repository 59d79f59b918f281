#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, x, y;
    cout << "请输入B点和马的坐标：";
    cin >> n >> m >> x >> y;
    vector<vector<long long> > dp(n + 1, vector<long long>(m + 1, 0));
    vector<vector<int> > stop(n + 1, vector<int>(m + 1, 0));
    int mv[8][2] = { {-2,-1},{-2,1},{-1,-2},{-1,2},{1,-2},{1,2},{2,-1},{2,1} };

    // 1.标记马的控制点
    stop[x][y] = 1;
    for (int k = 0; k < 8; k++) {
        int r = x + mv[k][0];
        int c = y + mv[k][1];
        if (r >= 0 && r <= n && c >= 0 && c <= m) {
            stop[r][c] = 1;
        }
    }

    // 2.状态转移
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (stop[i][j]) dp[i][j] = 0;
            else if (i == 0 && j == 0) dp[i][j] = 1;
            else if (i == 0) dp[i][j] = dp[i][j - 1];
            else if (j == 0) dp[i][j] = dp[i - 1][j];
            else dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
        }
    }

    // 3.输出
    cout << dp[n][m] << endl;
    return 0;
}
