#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    struct { int shut; long long ways; } board[n + 2][m + 2];
    memset(board, 0, sizeof board);
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++)
            if (abs(i - x) + abs(j - y) == 3 || (i == x && j == y))
                board[i][j].shut = 1, board[i][j].ways = 0;
    board[n][m + 1].ways = 1;
    for (i = n; i >= 0; i--)
        for (j = m; j >= 0; j--)
            if (!board[i][j].shut) board[i][j].ways = board[i + 1][j].ways + board[i][j + 1].ways;
    printf("%lld\n", board[0][0].ways);
    return 0;
}
