#include <stdio.h>
int dx[9] = {0, 1, 1, 2, 2, -1, -1, -2, -2};
int dy[9] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long f[30][30];
long long paths(int i, int j) { return f[i][j] == -1 ? 0 : f[i][j]; }
int main(void) {
    int n, m, x, y, i, j, k;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (k = 0; k < 9; k++) f[x + dx[k] + 2][y + dy[k] + 2] = -1;
    f[2][2] = 1;
    for (i = 2; i <= n; i++)
        for (j = 2; j <= m + 2; j++)
            if (f[i][j] != -1) f[i][j] += paths(i - 1, j) + paths(i, j - 1);
    printf("%lld\n", paths(n + 2, m + 2));
    return 0;
}
