#include <stdio.h>
long long f[25][25];

int main(void) {
    int n, m, x, y, i, j;
    freopen("in.txt", "r", stdin);
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (i = 0; i <= n; i++) {
        for (j = 0; j <= m; j++) {
            if (i == 0 || j == 0) f[i][j] = 1;
            else if (!((i == x && j == y) || (i - x) * (i - x) + (j - y) * (j - y) == 5)) f[i][j] = f[i - 1][j] + f[i][j - 1];
            printf("%lld ", f[i][j]);
        }
        printf("\n");
    }
    printf("%lld\n", (long long)f[n][m]);
    return 0;
}
