#include <stdio.h>

int main()
{
    int n, m, x, y, i, j;
    long long road[21][21] = {0};
    int horse[21][21] = {0};
    int p[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
    int q[9] = {0, 2, 1, -1, -2, -2, -1, 1, 2};
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (i = 0; i < 9; i++)
    {
        if (x + p[i] > 0 && y + q[i] > 0 && x + p[i] <= n && y + q[i] <= m)
            horse[x + p[i]][y + q[i]] = 1;
    }
    for (i = 0; i <= n; i++)
    {
        for (j = 0; j <= m; j++)
        {
            if (horse[i][j] == 1)
                road[i][j] = 0;
            else if (i == 0 && j == 0)
                road[i][j] = 1;
            else if (i == 0)
                road[i][j] = road[i][j - 1];
            else if (j == 0)
                road[i][j] = road[i - 1][j];
            else
                road[i][j] = road[i - 1][j] + road[i][j - 1];
        }
    }
    printf("%d\n", road[n][m]);
    return 0;
}
