#include <stdio.h>
long long f[30][30];
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d == 0 || d == 5) break;
            f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
        }
    printf("%lld\n", f[n + 1][m + 1]);
    return 0;
}
