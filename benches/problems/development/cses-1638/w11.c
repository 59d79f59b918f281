#include <stdio.h>

int libre[1002][1002];
long long nb[1002][1002];

int main(void)
{
    int n, l, c;
    scanf("%d", &n);
    getchar();
    for (l = 1; l <= n; l++) {
        for (c = 1; c <= n; c++) {
            int car = getchar();
            libre[l][c] = car != '*';
        }
    }
    nb[1][0] = 1;
    for (l = 1; l <= n; l++) {
        for (c = 1; c <= n; c++) {
            nb[l][c] = libre[l][c] * (nb[l-1][c] + nb[l][c-1]);
            nb[l][c] %= 1000000007LL;
        }
    }
    printf("%lld\n", nb[n][n]);
    return 0;
}
