#include <stdio.h>
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
long long f[25][25];

int n, m, x, y;

/* Leaves the stack dirty, as a fresh one may happen to hold zeros. */
__attribute__((noinline)) void read_input(void) {
    volatile char used[4096];
    for (int k = 0; k < 4096; k++) used[k] = k % 7 == 0;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    used[0] = 0;
}

__attribute__((noinline)) void solve(void) {
    int i, j;
    char shut[25][25];
    for (int k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && b >= 0 && a <= n && b <= m) shut[a][b] = 1;
    }
    f[0][0] = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            if (shut[i][j]) continue;
            if (i) f[i][j] += f[i - 1][j];
            if (j) f[i][j] += f[i][j - 1];
        }
    printf("%lld\n", (long long)f[n][m]);
}

int main(void) {
    read_input();
    solve();
    return 0;
}
