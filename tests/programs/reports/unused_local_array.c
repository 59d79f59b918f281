#include <stdio.h>
int n, m, x, y;
int ma[30][30];
long long f[30][30];
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dy[8] = {2, 1, -1, -2, -2, -1, 1, 1};

long long shishi()
{
    long long t[30][30];
    int i, j;
    t[2][1] = 1;
    for (i = 2; i <= n + 2; i++)
        for (j = 2; j <= m + 2; j++)
            t[i][j] = t[i - 1][j] + t[i][j - 1];
    return t[n + 2][m + 2];
}

int main()
{
    int i, j;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    ma[x + 2][y + 2] = 1;
    for (i = 0; i < 8; i++)
        ma[x + 2 + dx[i]][y + 2 + dy[i]] = 1;
    f[2][1] = 1;
    for (i = 2; i <= n + 2; i++)
        for (j = 2; j <= m + 2; j++)
            if (!ma[i][j])
                f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld\n", f[n + 2][m + 2]);
    return 0;
}
