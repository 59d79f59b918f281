#include <stdio.h>
long long f[25][25];
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[n + 1][m] = 1;
    for (int i = n; i >= 0; i--)
        for (int j = m; j >= 0; j--) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d != 0 && d != 5) f[i][j] = f[i + 1][j] + f[i][j + 1];
        }
    printf("%lld\n", f[n][m]);
    return 0;
}
