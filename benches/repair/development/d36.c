#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

float dp[30][30];
int vis[30][30];

int main(void)
{
    int bx, by, mx, my;
    int i, j, k;
    int dir[9][2] = { {0,0},{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2} };
    scanf("%d %d %d %d", &bx, &by, &mx, &my);
    for (k = 0; k < 8; k++)
    {
        i = mx + dir[k][0] + 1;
        j = my + dir[k][1] + 1;
        if (i >= 1 && j >= 1)
        {
            vis[i][j] = 1;
        }
    }
    dp[1][0] = 1;
    for (i = 1; i <= bx + 1; i++)
    {
        for (j = 1; j <= by + 1; j++)
        {
            if (vis[i][j] == 0)
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
            /* printf("%.0f ", dp[i][j]); */
        }
    }
    printf("%.0f\n", dp[bx + 1][by + 1]);
    return 0;
}
