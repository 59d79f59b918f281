#include <cstdio>
const int N = 25;
double dp[N][N];
bool stop[N][N];
int n, m, x, y;
int main() {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int a = -2; a <= 2; a++)
        for (int b = -2; b <= 2; b++)
            if (a * a + b * b == 5 && x + a >= 0 && y + b >= 0)
                stop[x + a][y + b] = true;
    stop[x][y] = true;
    dp[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (stop[i][j]) continue;
            dp[i + 1][j] += dp[i][j];
            dp[i][j + 1] += dp[i][j];
        }
    printf("%g\n", dp[n][m]);
    return 0;
}
