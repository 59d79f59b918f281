#include <stdio.h>
#define MOD 100003
int way[1001][1001];
char block[1001][1001];
int main()
{
    int n, m, i, j, x, y;
    scanf("%d%d", &n, &m);
    for (i = 0; i < m; i++)
    {
        scanf("%d%d", &x, &y);
        block[x][y] = 1;
    }
    way[1][0] = 1;
    for (i = 1; i <= n; i++)
    {
        for (j = 1; j <= n; j++)
        {
            if (block[i][j] != 1)
                way[i][j] = way[i - 1][j] + way[i][j - 1] % MOD;
        }
    }
    printf("%d\n", way[n][n]);
    return 0;
}
