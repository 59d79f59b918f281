#include <stdio.h>
#include <stdlib.h>

int main()
{
    int n, m, x, y, i, j, k;
    int flag = 0;
    long long qipan[25][25];
    int hang[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2};
    int lie[9]  = {0, 2, -2, 2, -2, 1, -1, 1, -1};
    scanf("%d %d %d %d", &n, &m, &y, &x);
    for (i = 0; i < 25; i++)
        for (j = 0; j < 25; j++)
            qipan[i][j] = 0;
    for (k = 0; k < 9; k++)
    {
        int p = x + hang[k];
        int q = y + lie[k];
        if (p > 0 && q > 0 && p <= n && q <= m)
        {
            qipan[p][q] = -1;   /* 马能到的地方 */
        }
    }
    qipan[0][0] = 1;
    for (i = 0; i <= n; i++)
    {
        for (j = 0; j <= m; j++)
        {
            long long shang = 0, zuo = 0;
            if (i == 0 && j == 0) continue;
            if (qipan[i][j] == -1) continue;
            if (i > 0) shang = qipan[i-1][j];
            if (j > 0) zuo = qipan[i][j-1];
            if (shang == -1 && zuo == -1)
                qipan[i][j] = 0;
            else if (shang == -1)
                qipan[i][j] = zuo;
            else if (zuo == -1)
                qipan[i][j] = shang;
            else
                qipan[i][j] = shang + zuo;
            // printf("%lld ",qipan[i][j]);
        }
        // printf("\n");
    }
    printf("%lld", qipan[n][m]);
    // system("pause");
    return 0;
}
