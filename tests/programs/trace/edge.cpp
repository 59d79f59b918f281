#include <cstdio>
#include <cstdlib>
long long dp[25][25];
int n, m, x, y;
bool closed(int i, int j) { return (i == x && j == y) || abs((i - x) * (j - y)) == 2; }
int main() {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 0; i <= n; i++) dp[i][0] = closed(i, 0) ? 0 : i ? dp[i - 1][0] : 1;
    for (int j = 1; j <= m; j++) dp[0][j] = !closed(0, j);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (!closed(i, j)) dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
    printf("%lld\n", dp[n][m]);
}
