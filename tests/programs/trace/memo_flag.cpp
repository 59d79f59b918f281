#include <cstdio>
long long keep[21][21];
bool known[21][21];
int hx, hy;
long long ways(int i, int j) {
    int d = (i - hx) * (i - hx) + (j - hy) * (j - hy);
    if (d == 0 || d == 5) return 0;
    if (i * j == 0) return 1;
    if (known[i][j]) return keep[i][j];
    keep[i][j] = ways(i, j - 1) + ways(i - 1, j);
    known[i][j] = true;
    return keep[i][j];
}
int main() {
    int n, m;
    scanf("%d%d%d%d", &n, &m, &hx, &hy);
    printf("%lld\n", ways(n, m));
}
