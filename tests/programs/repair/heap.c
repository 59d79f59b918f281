#include <stdio.h>
#include <stdlib.h>
int dx[8] = {1, 1, 2, 2, -1, -1, -2, -2}, dy[8] = {2, -2, 1, -1, 2, -2, 1, -1};
int main(void) {
    int n, m, x, y, i, j;
    long long **t;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    t = (long long **)malloc((n + 1) * sizeof(long long *));
    /* -1 marks the horse's points. */
    for (i = 0; i <= n; i++) t[i] = (long long *)calloc(m + 1, sizeof(int));
    t[x][y] = -1;
    for (i = 0; i < 8; i++) {
        int a = x + dx[i], b = y + dy[i];
        if (a >= 0 && a <= n && b >= 0 && b <= m) t[a][b] = -1;
    }
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            if (t[i][j] < 0) t[i][j] = 0;
            else t[i][j] = i + j == 0 ? 1 : (i ? t[i - 1][j] : 0) + (j ? t[i][j - 1] : 0);
        }
    printf("%lld\n", t[n][m]);
    return 0;
}
