#include <stdio.h>
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
long long f[25][25];
char shut[25][25];

int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && b >= 0) shut[a + 1][b + 1] = 1;
    }
    f[1][1] = 1;
    for (i = 1; i <= n + 1; i++)
        for (j = 1; j <= m + 1; j++)
            if (!shut[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld\n", f[n + 1][m + 1]);
    return 0;
}
