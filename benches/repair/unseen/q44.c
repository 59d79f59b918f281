#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long long lu[21][21];
int mx, my;

/* 判断是不是马能吃到的地方 */
int chi(int i, int j)
{
    if (i == mx && j == my) return 1;
    if (i == mx + 1 && j == my + 2) return 1;
    if (i == mx + 1 && j == my - 2) return 1;
    if (i == mx - 1 && j == my + 2) return 1;
    if (i == mx - 1 && j == my - 2) return 1;
    if (i == mx + 2 && j == my + 1) return 1;
    if (i == mx + 2 && j == my - 1) return 1;
    if (i == mx - 2 && j == my - 1) return 1;
    if (i == mx - 2 && j == my - 1) return 1;
    return 0;
}

int main()
{
    int n, m;
    int i, j, t, flag = 0;
    scanf("%d %d %d %d", &n, &m, &mx, &my);
    for (i = 0; i <= n; i++)
    {
        for (j = 0; j <= m; j++)
        {
            if (i == 0 && j == 0)
            {
                lu[i][j] = 1;
            }
            else if (chi(i, j) == 1)
            {
                lu[i][j] = 0;
            }
            else if (i == 0)
            {
                lu[i][j] = lu[i][j - 1];
            }
            else if (j == 0)
            {
                lu[i][j] = 1;
            }
            else
            {
                lu[i][j] = lu[i - 1][j] + lu[i][j - 1];
            }
            /* printf("%5d", lu[i][j]); */
        }
    }
    printf("%d\n", lu[n][m]);
    return 0;
}
