#include <stdio.h>
#include <stdlib.h>
long long f[2][30] = {{0}, {0, 1}};
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++)
            f[i & 1][j + 1] = abs((i - x) * (j - y)) == 2 || (i == x && j == y) ? 0 : f[~i & 1][j + 1] + f[i & 1][j];
    printf("%lld\n", f[0][m + 1]);
    return 0;
}
