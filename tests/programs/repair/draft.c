#include <stdio.h>
long long f[25][25];
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][0] = 1;
    for (int i = 0; i <= n; i++) {
    }
    printf("%lld\n", f[n][m]);
    return 0;
}
