#include <stdio.h>
#include <string.h>
int dx[9] = {0, 1, 1, 2, 2, -1, -1, -2, -2};
int dy[9] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long f[25][25];
int horse[25][25];
int main(void) {
    int n, m, x, y, i, j, k;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && b >= 0) horse[a][b] = 1;
    }
    f[0][0] = 1;
    for (i = 0; i <= n; i++) {
        for (j = 0; j <= m; j++) {
            if (horse[i][j]) f[i][j] = 0;
            if (i > 0) f[i][j] += f[i - 1][j];
            if (j > 0) f[i][j] += f[i][j - 1];
        }
    }
    printf("%lld\n", f[n][m]);
    return 0;
}
