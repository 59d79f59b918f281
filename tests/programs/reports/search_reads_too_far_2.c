#include <stdio.h>
#include <stdlib.h>

int n, m;
int du[21][21];
long long zong = 0;

void zou(int i, int j)
{
    if (i == n && j == m)
    {
        zong++;   /* 到终点了 */
        return;
    }
    if (du[i + 1][j] == 0 && i < n)
        zou(i + 1, j);
    if (du[i][j + 1] == 0 && j < m)
        zou(i, j + 1);
}

int main()
{
    int x, y, i, j;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++)
            if (abs(i - x) * abs(j - y) == 2 || (i == x && j == y))
                du[i][j] = 1;
    zou(0, 0);
    printf("%lld\n", zong);
    return 0;
}
