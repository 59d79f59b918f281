#include <stdio.h>
int n, m, p, q;
long long go(int x, int y) {
    int d = (x - p) * (x - p) + (y - q) * (y - q);
    if (d == 0 || d == 5) return 0;
    return (x == 0 || y == 0) ? 1 : go(x - 1, y) + go(x, y - 1);
}
int main(void) {
    scanf("%d%d%d%d", &n, &m, &p, &q);
    printf("%lld\n", go(n, m));
    return 0;
}
