#include <stdio.h>
#define N 20
struct { long long sum; int horse; } p[N][N];
void put(int a, int b) { p[a][b].horse = 1; }
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (i = -2; i <= 2; i++)
        for (j = -2; j <= 2; j++)
            if ((i * i + j * j) % 5 == 0 && x + i <= n && y + j <= m) put(x + i, y + j);
    p[0][0].sum = 1;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++) {
            if (i) p[i][j].sum += p[i - 1][j].sum;
            if (j) p[i][j].sum += p[i][j - 1].sum;
            if (p[i][j].horse) p[i][j].sum = 0;
        }
    printf("%lld\n", p[n][m].sum);
    return 0;
}
