#include <stdio.h>
#include <stdlib.h>
int n, m, x, y;
static void __attribute__((noinline)) count(void) {
    int i, j;
    long long way[22][22];
    way[0][0] = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            if (abs(i - x) * abs(j - y) == 2 || (i == x && j == y)) { way[i][j] = 0; continue; }
            if (i) way[i][j] += way[i - 1][j];
            if (j) way[i][j] += way[i][j - 1];
        }
    printf("%lld\n", way[n][m]);
}
/* So that there is garbage on every machine. */
static void __attribute__((noinline)) litter(void) {
    volatile char junk[9000];
    int i;
    for (i = 0; i < 9000; i++) junk[i] = 7;
}
int main(void) {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    litter();
    count();
    return 0;
}
