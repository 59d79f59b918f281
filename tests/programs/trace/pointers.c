#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n, m, x, y, i, j, **ways;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    ways = malloc((n + 2) * sizeof *ways);
    for (i = 0; i <= n + 1; i++) ways[i] = calloc(m + 2, sizeof **ways);
    ways[0][1]++;
    for (i = 1; i <= n + 1; i++)
        for (j = 1; j <= m + 1; j++) {
            int a = i - 1 - x, b = j - 1 - y, *cell = &ways[i][j];
            if (abs(a * b) == 2 || (!a && !b)) continue;
            *cell = (unsigned)ways[i - 1][j] + ways[i][j - 1];
        }
    printf("%d\n", ways[n + 1][m + 1]);
    return 0;
}
