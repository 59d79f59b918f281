#include <stdio.h>
#include <stdlib.h>

int kongzhi(int i, int j, int x, int y)
{
    if (i == x && j == y) return 1;
    return abs(i - x) * abs(j - y) == 2;
}

int main()
{
    int n, m, x, y, i, j;
    long long f[22][22];
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][0] = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            if (kongzhi(i, j, x, y)) continue;
            if (i) f[i][j] += f[i - 1][j];
            if (j) f[i][j] += f[i][j - 1];
        }
    printf("%d\n", f[n][m]);
    return 0;
}
