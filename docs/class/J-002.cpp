#include <cstdio>
int n, m, x, y, memo[21][21];
bool known[21][21];
int paths(int i, int j) {
    if (i < 0 || j < 0) return 0;
    int product = (i - x) * (j - y);
    if (product == 2 || product == -2 || (i == x && j == y)) return 0;
    if (i == 0 && j == 0) return 1;
    if (!known[i][j]) memo[i][j] = paths(i - 1, j) + paths(i, j - 1);
    known[i][j] = true;
    return memo[i][j];
}
int main() {
    scanf("%d %d %d %d", &n, &m, &x, &y);
    printf("%d\n", paths(n, m));
    return 0;
}
