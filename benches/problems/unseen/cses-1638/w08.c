#include <stdio.h>

#define MOD 1000000007

char tu[1005][1005];
int old[1005], now[1005];

int main(void)
{
    int n, i, j, flag = 0;
    scanf("%d", &n);
    getchar();
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++)
            tu[i][j] = getchar();
        getchar();  /* 换行 */
    }
    old[1] = 1;
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++) {
            if (tu[i][j] == '*')
                now[j] = 0;
            else
                now[j] = (old[j] + now[j - 1]) % MOD;
        }
        /* 把这一行存到上一行 */
        for (j = 1; j < n; j++)
            old[j] = now[j];
    }
    printf("%d\n", now[n]);
    return 0;
}
