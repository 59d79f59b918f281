#include <stdio.h>
#define MOD 1000000007
int ma[18][18];
int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
int main(void) {
    int f[18][18];
    int n, m, x, y, i, j;
    printf("Please type n m x y:\n");
    scanf("%d%d%d%d", &n, &m, &x, y);
    for (i = 0; i < 8; i++)
        ma[x + dx[i]][y + dy[i]] = 1;
    f[0][0] = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            if (ma[i][j]) continue;
            if (i > 0) f[i][j] += f[i - 1][j];
            if (j > 0) f[i][j] += f[i][j - 1];
            f[i][j] %= MOD;
        }
    printf("%d\n", f[n][m]);
    return 1;
}
