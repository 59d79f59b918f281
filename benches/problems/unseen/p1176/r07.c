#include <stdio.h>

static char blocked[1001][1001];
static long ways[1002];

int main(void)
{
    int n, m, i, j;
    if (scanf("%d %d", &n, &m) != 2)
        return 0;
    for (; m > 0; m--) {
        scanf("%d %d", &i, &j);
        blocked[i][j] = 1;
    }
    ways[n] = 1;
    for (i = n; i >= 1; i--)
        for (j = n; j >= 1; j--)
            ways[j] = blocked[i][j] ? 0 : (ways[j] + ways[j + 1]) % 100003;
    printf("%ld\n", ways[1]);
    return 0;
}
