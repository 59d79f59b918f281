#include <stdio.h>
#include <stdlib.h>
long long f[25][25];

int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][0] = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            if ((i == x && j == y) || (i - x) * (i - x) + (j - y) * (j - y) == 5) continue;
            if (i) f[i][j] += f[i - 1][j];
            if (j) f[i][j] += f[i][j - 1];
        }
    printf("%lld\n", f[n][m]);
    system("pause");
    return 0;
}
