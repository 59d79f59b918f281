#include <cstdio>
int n, m, x, y;
long long f[25][25];
bool attacked(int i, int j) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    return d == 0 || d == 5;
}
int main() {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][1] = 1;
    for (int i = 1; i <= n + 1; i++) {
        for (int j = 1; j <= m + 1; j++) {
            // if (attacked(i - 1, j - 1)) continue;
            f[i][j] = f[i - 1][j] + f[i][j - 1];
            // printf("%lld ", f[i][j]);
        }
    }
    printf("%lld\n", f[n + 1][m + 1]);
}
