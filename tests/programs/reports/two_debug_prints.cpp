#include <iostream>
using namespace std;
typedef long long ll;
ll dp[26][26];
bool no[26][26];
int X[9] = {0, 2, 2, -2, -2, 1, 1, -1, -1};
int Y[9] = {0, 1, -1, 1, -1, 2, -2, 2, -2};
int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    for (int i = 0; i < 9; i++)
    {
        int tx = x + X[i], ty = y + Y[i];
        if (tx < 0 || ty < 0) continue;
        no[tx][ty] = true;
        cout << tx << " " << ty << endl;
    }
    dp[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
        {
            if (no[i][j]) continue;
            if (i) dp[i][j] += dp[i - 1][j];
            if (j) dp[i][j] += dp[i][j - 1];
            cout << dp[i][j] << " ";
        }
    cout << dp[n][m] << endl;
    return 0;
}
