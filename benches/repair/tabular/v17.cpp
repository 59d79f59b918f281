#include <bits/stdc++.h>
using namespace std;
using ll = long long;
const int MAXN = 25;
ll dp[MAXN][MAXN];
bool horse[MAXN][MAXN];
int dx[] = {0, 2, 1, -1, -2, -2, -1, 1, 2};
int dy[] = {0, 1, 2, 2, 1, -1, -2, 2, -1};

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    n++, m++, x++, y++;
    for (int k = 0; k < 9; k++)
    {
        int nx = x + dx[k], ny = y + dy[k];
        if (nx >= 1 && ny >= 1) horse[nx][ny] = true;
    }
    dp[0][1] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            dp[i][j] = horse[i][j] ? 0 : dp[i - 1][j] + dp[i][j - 1];
    cout << dp[n][m] << '\n';
    return 0;
}
