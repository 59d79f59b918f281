#include <stdio.h>
#define SQ(a) a*a
int main(void)
{
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    long long dp[n + 1][m + 1];
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            int d = SQ(i - x) + SQ(j - y);
            if (d == 0 || d == 5) dp[i][j] = 0;   /* 马的控制点 */
            else if (i == 0 && j == 0) dp[i][j] = 1;
            else if (i == 0) dp[i][j] = dp[i][j - 1];
            else if (j == 0) dp[i][j] = dp[i - 1][j];
            else dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
        }
    }
    printf("%lld\n", dp[n][m]);
    return 0;
}
