/* Counts by the first closed point on a path. Its table of binomials is right, and is not the board's. */
#include <stdio.h>
#include <stdlib.h>
long long c[21][21], first[21][21];
int main(void) {
    int n, m, x, y, i, j, a, b;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) c[i][j] = i && j ? c[i - 1][j] + c[i][j - 1] : 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++)
            if (abs((i - x) * (j - y)) == 2 || (i == n && j == m)) {
                first[i][j] = c[i][j];
                for (a = 0; a <= i; a++)
                    for (b = 0; b <= j; b++)
                        if (a < i || b < j) first[i][j] -= first[a][b] * c[i - a][j - b];
            }
    printf("%lld\n", first[n][m]);
    return 0;
}
