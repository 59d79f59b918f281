#include <cstdio>
#include <cstdlib>
struct Solver {
    long long cnt[23][23];
    long long run(int n, int m, int x, int y) {
        cnt[0][0] = 1;
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++)
                if (abs((i - x) * (j - y)) != 2)
                    this->cnt[i + 1][j] += this->cnt[i][j], this->cnt[i][j + 1] += this->cnt[i][j];
        return abs((n - x) * (m - y)) == 2 || (n == x && m == y) ? 0 : cnt[n][m];
    }
} solver;
int main() {
    freopen("zu.in", "r", stdin);
    freopen("zu.out", "w", stdout);
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    printf("%lld\n", solver.run(n, m, x, y));
}
