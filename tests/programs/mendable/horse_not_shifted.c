#include <stdio.h>
long long f[30][30];
int horse[30][30];
int dx[8] = {1, 1, 2, 2, -1, -1, -2, -2}, dy[8] = {2, -2, 1, -1, 2, -2, 1, -1};
void mark(int row, int column) {
    horse[row][column] = 1;
}
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    mark(x, y);
    for (int k = 0; k < 8; k++) mark(x + dx[k] + 2, y + dy[k] + 2);
    f[2][1] = 1;
    for (int i = 2; i <= n + 2; i++)
        for (int j = 2; j <= m + 2; j++)
            if (!horse[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld\n", f[n + 2][m + 2]);
    return 0;
}
