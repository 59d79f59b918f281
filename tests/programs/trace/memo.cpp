#include <cstdio>
#include <cstdlib>
#include <cstring>
long long memo[25][25];
int x, y;
long long ways(int i, int j) {
    if (i < 0 || j < 0) return 0;
    if (i == 0 && j == 0) return 1;
    if (abs((i - x) * (j - y)) == 2) return 0;
    long long &known = memo[i][j];
    if (known != -1) return known;
    return known = ways(i - 1, j) + ways(i, j - 1);
}
int main() {
    int n, m;
    memset(memo, -1, sizeof memo);
    scanf("%d%d%d%d", &n, &m, &x, &y);
    printf("%lld\n", ways(n, m));
}
