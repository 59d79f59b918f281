#include <stdio.h>
#include <stdlib.h>
long long f[32 * 32];
char shut[32][32];
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++)
            if (abs(i - x) + abs(j - y) == 3 || (i == x && j == y)) shut[i][j] = 1;
    f[1] = 1;
    for (i = 1; i <= n + 1; i++)
        for (j = 1; j <= m + 1; j++)
            if (!shut[i - 1][j - 1]) f[i * 32 + j] = f[(i - 1) * 32 + j] + f[i * 32 + j - 1];
    printf("%lld\n", f[(n + 1) * 32 + m + 1]);
    return 0;
}
