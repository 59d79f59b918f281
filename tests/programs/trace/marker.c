#include <stdio.h>
long long g[30][30];
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    n += 2, m += 2, x += 2, y += 2;
    g[x][y] = g[x - 1][y - 2] = g[x - 1][y + 2] = g[x + 1][y - 2] = g[x + 1][y + 2] = -1;
    g[x - 2][y - 1] = g[x - 2][y + 1] = g[x + 2][y - 1] = g[x + 2][y + 1] = -1;
    g[2][2] = 1;
    for (i = 2; i <= n; i++)
        for (j = 2; j <= m; j++) {
            if (g[i][j] < 0) continue;
            if (g[i - 1][j] > 0) g[i][j] += g[i - 1][j];
            if (g[i][j - 1] > 0) g[i][j] += g[i][j - 1];
        }
    printf("%lld\n", g[n][m]);
    return 0;
}
