#include <stdio.h>
#include <stdlib.h>

#define SIZE 21

static int is_blocked(int row, int col, int x, int y)
{
    int dr = abs(row - x);
    int dc = abs(col - y);

    return (dr == 0 && dc == 0) || (dr == 1 && dc == 2) || (dr == 2 && dc == 1);
}

int main(void)
{
    static float table[SIZE][SIZE];
    int n = 0, m = 0, x = 0, y = 0;
    int row, col;

    scanf("%d %d %d %d", &n, &m, &x, y);
    for (row = 0; row <= n; row++) {
        for (col = 0; col <= m; col++) {
            if (is_blocked(row, col, x, y))
                table[row][col] = 0;
            else if (row == 0 && col == 0)
                table[row][col] = 1;
            else
                table[row][col] = (row ? table[row - 1][col] : 0) + (col ? table[row][col - 1] : 0);
        }
    }
    printf("%.0f\n", table[n][m]);
    return 0;
}
