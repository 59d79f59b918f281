/* 实验五 过河卒 */
#include <stdio.h>

unsigned int road[20][20];
int flag[30][30];

void clear(int n, int m)
{
    int i, j;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++)
            flag[i][j] = 0;
}

void horse(int x, int y)
{
    int i, j;
    for (i = x - 2; i <= x + 2; i++) {
        for (j = y - 2; j <= y + 2; j++) {
            if (i < 0 || j < 0)
                continue;
            if (i == x || j == y)
                continue;
            if (i - x == j - y)
                continue;
            flag[i][j] = 1;
        }
    }
}

int main()
{
    int n, m, x, y, i, j;
    int a, b, c = 0;
    printf("请输入B点和马的坐标:");
    scanf("%d %d %d %d", &n, &m, &x, &y);
    clear(n, m);
    horse(x, y);
    for (i = 0; i <= n; i++) {
        for (j = 0; j <= m; j++) {
            if (flag[i][j] == 1) {
                road[i][j] = 0;
            }
            else if (i == 0 && j == 0) {
                road[i][j] = 1;
            }
            else if (i == 0) {
                road[i][j] = road[i][j - 1];
            }
            else if (j == 0) {
                road[i][j] = road[i - 1][j];
            }
            else {
                road[i][j] = road[i - 1][j] + road[i][j - 1];
            }
        }
    }
    printf("%u\n", road[n][m]);
    return 0;
}
