#include <stdio.h>

enum { BIG = 1000000006 };
long long t[2][1001];

static int cell(void)
{
    int c;
    do c = getchar(); while (c != EOF && c <= ' ');
    return c >> 2 & 1;
}

int main(void)
{
    int n, i, j;
    scanf("%d", &n);
    t[0][1] = 1;
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++) {
            long long v = t[!(i & 1)][j] + t[i & 1][j - 1];
            while (v > BIG) v -= BIG + 1;
            t[i & 1][j] = v * cell();
        }
    printf("%lld\n", t[n % 2][n]);
    return 0;
}
