#include <stdio.h>
long long w[23][23];
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    w[0][0] = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d == 0 || d == 5) continue;
            w[i + 1][j] += w[i][j];
            w[i][j + 1] += w[i][j];
        }
    printf("%lld\n", w[n][m]);
    return 0;
}
