#include <stdio.h>
int n, m, x, y;
long long ways(int i, int j) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (i > n || j > m || d == 0 || d == 5) return 0;
    if (i == n && j == m) return 1;
    return ways(i + 1, j) + ways(i, j + 1);
}
int main(void) {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    printf("%lld\n", ways(0, 0));
    return 0;
}
