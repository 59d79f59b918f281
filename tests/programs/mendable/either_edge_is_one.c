#include <stdio.h>
long long f[30][30];
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d == 0 || d == 5) f[i][j] = 0;
            else if (i == 0 || j == 0) f[i][j] = 1;
            else f[i][j] = f[i - 1][j] + f[i][j - 1];
        }
    printf("%lld\n", f[n][m]);
    return 0;
}
