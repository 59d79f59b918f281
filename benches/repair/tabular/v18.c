#include <stdio.h>
#include <stdlib.h>

int n, m, mx, my;
int jiyi[22][22];
int zouguo[22][22];

int weixian(int x, int y)
{
    if (x == mx && y == my) return 1;
    if (abs(x - mx) == 1 && abs(y - my) == 2) return 1;
    if (abs(x - mx) == 2 && abs(y - my) == 1) return 1;
    return 0;
}

long long zou(int x, int y)
{
    if (x > n || y > m) return 0;
    if (x == n && y == m) return 1;
    if (weixian(x, y)) return 0;
    if (zouguo[x][y]) return jiyi[x][y];
    zouguo[x][y] = 1;
    jiyi[x][y] = zou(x + 1, y) + zou(x, y + 1);
    return jiyi[x][y];
}

int main(void)
{
    scanf("%d%d%d%d", &n, &m, &mx, &my);
    printf("%lld\n", zou(0, 0));
    return 0;
}
