#include <stdio.h>
char no[25][25];
long long r[25];
int main(void) {
    int n, m, a, b;
    scanf("%d%d%d%d", &n, &m, &a, &b);
    no[a][b] = no[a + 1][b + 2] = 1;
    if (a + 2 <= m) no[a + 2][b + 1] = 1;
    if (a >= 1) no[a - 1][b + 2] = 1;
    if (a >= 2) no[a - 2][b + 1] = 1;
    if (b >= 1) no[a + 2][b - 1] = 1;
    if (b >= 2) no[a + 1][b - 2] = 1;
    if (a >= 1 && b >= 2) no[a - 1][b - 2] = 1;
    if (a >= 2 && b >= 1) no[a - 2][b - 1] = 1;
    r[1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) r[j + 1] = no[i][j] ? 0 : r[j + 1] + r[j];
    printf("%lld", r[m + 1]);
    return 0;
}
