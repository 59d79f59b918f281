/* 程序设计基础 第9周作业 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int block;
    unsigned int ways;
} Cell;

Cell grid[24][24];

void mark(int r, int c, int n, int m)
{
    if (r >= 0 && r <= n && c >= 0 && c <= m) {
        grid[r][c].block = 1;
    }
}

int main(void)
{
    int n, m, hr, hc;
    int r, c, s, t, step = 0;

    scanf("%d%d", &n, &m);
    scanf("%d%d", &hr, &hc);
    memset(grid, 0, sizeof(grid));

    mark(hr, hc, n, m);
    for (s = -1; s <= 1; s += 2) {
        for (t = -1; t <= 1; t += 2) {
            mark(hr + s, hc + 2 * t, n, m);
            mark(hr + 2 * s, hc + t, m, n);
        }
    }

    grid[0][0].ways = 1;
    for (r = 0; r <= n; r++) {
        for (c = 0; c <= m; c++) {
            if (grid[r][c].block) continue;
            if (r != 0) grid[r][c].ways += grid[r-1][c].ways;
            if (c != 0) grid[r][c].ways += grid[r][c-1].ways;
            step++;
        }
    }
    printf("%llu\n", (unsigned long long)grid[n][m].ways);
    return 0;
}
