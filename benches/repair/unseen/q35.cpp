#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, m;       // B点
    int cx, cy;     // 马
    int total = 0;
    cin >> n >> m >> cx >> cy;

    vector<vector<long long> > dp(30, vector<long long>(30, 0));
    vector<vector<bool> > keyi(30, vector<bool>(30, true));

    // 1.标记
    keyi[cx][cy] = false;
    keyi[cx + 2][cy + 1] = false;
    keyi[cx + 1][cy + 2] = false;
    if (cx - 1 >= 0)
        keyi[cx - 1][cy + 2] = false;
    if (cx - 2 >= 0)
        keyi[cx - 2][cy + 1] = false;
    if (cy - 1 >= 0)
        keyi[cx + 2][cy - 1] = false;
    if (cy - 2 >= 0)
        keyi[cx + 1][cy - 2] = false;
    if (cx - 2 >= 0 && cy - 1 >= 0)
        keyi[cx - 2][cy - 1] = false;
    else if (cx - 1 >= 0 && cy - 2 >= 0)
        keyi[cx - 1][cy - 2] = false;

    // 2.边界
    for (int i = 0; i <= n; i++)
    {
        if (!keyi[i][0]) continue;
        dp[i][0] = 1;
    }
    for (int j = 1; j <= m; j++)
    {
        if (keyi[0][j]) dp[0][j] = dp[0][j - 1];
    }

    // 3.状态转移
    for (int i = 1; i <= n; i++)
    {
        for (int j = 1; j <= n; j++)
        {
            if (keyi[i][j])
            {
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
            }
            // cout << "dp[" << i << "][" << j << "]=" << dp[i][j] << endl;
        }
    }

    cout << dp[n][m] << endl;
    return 0;
}
