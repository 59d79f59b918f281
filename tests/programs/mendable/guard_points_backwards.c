#include <stdio.h>
long long f[30][30];
int horse[30][30];
int dx[9] = {0, 1, 1, 2, 2, -1, -1, -2, -2}, dy[9] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int k = 0; k < 9; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0) horse[x + dx[k]][y + dy[k]] = 1;
    f[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (horse[i][j]) continue;
            if (i > 0) f[i][j] += f[i - 1][j];
            if (j < 0) f[i][j] += f[i][j - 1];
        }
    printf("%lld\n", f[n][m]);
    return 0;
}
