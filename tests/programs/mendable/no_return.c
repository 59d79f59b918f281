#include <stdio.h>
#include <string.h>
int n, m, hx, hy;
long long memo[25][25];
int attacked(int x, int y) {
    int d = (x - hx) * (x - hx) + (y - hy) * (y - hy);
    return d == 0 || d == 5;
}
long long go(int x, int y) {
    if (x > n || y > m || attacked(x, y)) return 0;
    if (x == n && y == m) return 1;
    if (memo[x][y] != -1) return memo[x][y];
    memo[x][y] = go(x + 1, y) + go(x, y + 1);
}
int main(void) {
    scanf("%d%d%d%d", &n, &m, &hx, &hy);
    memset(memo, -1, sizeof memo);
    printf("%lld\n", go(0, 0));
    return 0;
}
