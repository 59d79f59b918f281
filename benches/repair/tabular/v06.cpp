#include <cstdio>
#include <cstdlib>
typedef long long ll;
int n, m, hx, hy;
ll f[30];

inline bool check(int x, int y) {
    if (x == hx && y == hy) return true;
    return abs(x - hx) + abs(y - hy) == 3 && x != hx && y != hy;
}

int main() {
    scanf("%d%d%d%d", &n, &m, &hx, &hy);
    f[0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (check(i, j)) continue;
            if (j) f[j] += f[j - 1];
        }
    }
    printf("%lld\n", f[m]);
    return 0;
}
