#include <stdio.h>
long long f[21][21];
int n, m, x, y;
int is_open(int i, int j) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    return d != 0 && d != 5;
}
int main(void) {
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (int i = 0; i <= n; i++) f[i][0] = is_open(i, 0);
    for (int j = 0; j <= m; j++) f[0][j] = is_open(0, j);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (is_open(i, j)) f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld\n", f[n][m]);
    return 0;
}
