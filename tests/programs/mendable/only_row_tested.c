#include <stdio.h>
long long f[30][30];
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 1; i <= n + 1; i++)
        for (int j = 1; j <= m + 1; j++) {
            int d = (i - 1 - x) * (i - 1 - x) + (j - 1 - y) * (j - 1 - y);
            if (d == 0 || d == 5) continue;
            f[i][j] = f[i - 1][j] + f[i][j - 1];
            if (i == 1) f[i][j]++;
        }
    printf("%lld\n", f[n + 1][m + 1]);
    return 0;
}
