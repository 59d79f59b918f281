#include <stdio.h>
#include <string.h>
#include <time.h>
long long f[25][25];
int main(void) {
    int n, m, x, y, i, j;
    for (;;) {
        scanf("%d%d%d%d", &n, &m, &x, &y);
        memset(f, 0, sizeof f);
        f[0][1] = 1;
        for (i = 0; i <= n; i++)
            for (j = 0; j <= m; j++) {
                int d = (i - x) * (i - x) + (j - y) * (j - y);
                if (d != 0 && d != 5) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
            }
        printf("%lld\n", f[n + 1][m + 1]);
        printf("%.2f\n", (double)clock() / CLOCKS_PER_SEC);
    }
    return 0;
}
