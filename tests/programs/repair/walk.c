#include <stdio.h>
int n, m, x, y;
long long total;
void walk(int i, int j) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (i > n || j >= m) return;
    if (d == 0 || d == 5) return;
    if (i == n && j == m) total++;
    walk(i + 1, j);
    walk(i, j + 1);
}
int main(void) {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    walk(0, 0);
    printf("%lld\n", total);
    return 0;
}
