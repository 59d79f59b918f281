#include <stdio.h>
int n, m, x, y, used[30][30];
long long total;
void walk(int i, int j) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (i > n || j > m || d == 0 || d == 5 || used[i][j]) return;
    if (i == n && j == m) {
        total++;
        return;
    }
    used[i][j] = 1;
    walk(i + 1, j);
    walk(i, j + 1);
}
int main(void) {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    walk(0, 0);
    printf("%lld\n", total);
    return 0;
}
