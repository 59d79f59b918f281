#include <iostream>
using namespace std;
int dp[30][30];
bool stop[30][30];
const int hx[9] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int hy[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    // 整体加2，防止越界
    n += 2; m += 2;
    x += 2; y += 2;
    for (int k = 0; k < 9; k++)
        stop[x + hx[k]][y + hy[k]] = true;
    dp[2][1] = 1;
    for (int i = 2; i <= n; i++) {
        for (int j = 2; j <= m; j++) {
            if (stop[i][j]) continue;
            dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
        }
    }
    cout << dp[n][m] << endl;
    return 0;
}
