#include <stdio.h>
#include <string.h>
#define MAX 1000

int biao[MAX][MAX];
int qiang[MAX][MAX];

int main()
{
    int n, m, i, j;
    int r, c, count = 0;
    scanf("%d%d", &n, &m);
    for (i = 0; i < m; i++)
    {
        scanf("%d%d", &r, &c);
        qiang[r][c] = 1;
        count++;
    }
    /* 第一行和第一列 */
    for (i = 1; i <= n; i++)
    {
        if (qiang[1][i] == 1) break;
        biao[1][i] = 1;
    }
    for (i = 1; i <= n; i++)
    {
        if (qiang[i][1] == 1) break;
        biao[i][1] = 1;
    }
    for (i = 2; i <= n; i++)
        for (j = 2; j <= n; j++)
        {
            if (qiang[i][j] == 0)
                biao[i][j] = biao[i - 1][j] + biao[i][j - 1] % 100003;
        }
    printf("%d", biao[n][n]);
    return 0;
}
