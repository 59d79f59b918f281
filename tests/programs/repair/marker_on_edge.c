#include <stdio.h>
int dx[9] = {0, 1, 1, 2, 2, -1, -1, -2, -2};
int dy[9] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long f[25][25];
int main(void) {
    int n, m, x, y, i, j, k;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (k = 0; k < 9; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0) f[x + dx[k]][y + dy[k]] = -1;
    for (i = 0; i <= n && f[i][0] != -1; i++) f[i][0] = 1;
    for (j = 0; j <= m && f[0][j] != -1; j++) f[0][j] = 1;
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++) {
            if (f[i][j] == -1) f[i][j] = 0;
            else f[i][j] = f[i - 1][j] + f[i][j - 1];
        }
    printf("%lld\n", f[n][m]);
    return 0;
}
