#include <math.h>
#include <stdio.h>
long long row[22] = {0, 1};
int main(void) {
    int n, m, x, y;
    if (scanf("%d%d%d%d", &n, &m, &x, &y) != 4) return 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            double d = hypot(i - x, j - y);
            row[j + 1] = d < 0.5 || (d > 2.1 && d < 2.5) ? 0 : row[j + 1] + row[j];
        }
    printf("%lld", row[m + 1]);
    return 0;
}
