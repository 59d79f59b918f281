#include <cstdio>
#include <cstdlib>
long long seen[25][25];
int x, y;
long long ways(int i, int j) {
    if (i < 0 || j < 0 || abs(i - x) + abs(j - y) == 3 || (i == x && j == y)) return 0;
    if (i + j == 0) return 1;
    if (!seen[i][j]) seen[i][j] = ways(i - 1, j) + ways(i, j - 1);
    return seen[i][j];
}
int main() {
    int n, m;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    printf("%lld\n", ways(n, m));
}
