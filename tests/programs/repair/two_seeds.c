#include <stdio.h>
long long f[24][24];
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][1] = f[1][0] = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            f[i + 1][j + 1] = (f[i][j + 1] + f[i + 1][j]) * (d != 0 && d != 5);
        }
    printf("%lld\n", f[n + 1][m + 1]);
    return 0;
}
