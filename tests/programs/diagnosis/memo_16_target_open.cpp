#include <cstdio>
int n, m, x, y;
long long memo[16][16];
long long go(int i, int j) {
    if (i == n && j == m) return 1;
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (i > n || j > m || d == 0 || d == 5) return 0;
    if (!memo[i][j]) memo[i][j] = 1 + go(i + 1, j) + go(i, j + 1);
    return memo[i][j] - 1;
}
int main() {
    std::scanf("%d%d%d%d", &n, &m, &x, &y);
    std::printf("%lld\n", go(0, 0));
}
