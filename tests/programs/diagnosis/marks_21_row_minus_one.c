#include <stdio.h>
struct { int horse[21][21], way[21][21]; } g;
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 0; i <= 20; i++)
        for (int j = 0; j <= 20; j++) g.horse[i][j] = (i == x && j == y) || (i - x) * (i - x) + (j - y) * (j - y) == 5;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (!g.horse[i][j]) g.way[i][j] = i + j == 0 ? 1 : g.way[i - 1][j] + (j ? g.way[i][j - 1] : 0);
    printf("%d\n", g.way[n][m]);
    return 0;
}
