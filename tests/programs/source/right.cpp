#include <cstdio>
long long f[25][25];
bool closed[25][25];
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
int main() {
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (int k = 0; k < 9; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0)
            closed[x + dx[k]][y + dy[k]] = true;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (!closed[i][j])
                f[i][j] = i + j == 0 ? 1 : (i ? f[i - 1][j] : 0) + (j ? f[i][j - 1] : 0);
    printf("%lld\n", f[n][m]);
    return 0;
}
