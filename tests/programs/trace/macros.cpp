#include <cstdio>
#define re register
#define rep(i, a, b) for (re int i = (a); i <= (b); ++i)
#define F(i, j) f[(j) + 3][(i) + 3] // columns first
#define ADD(a, b) \
    a += b
#define int long long
int f[30][30], n, m, x, y;
bool shut[30][30];
signed main() {
    scanf("%lld%lld%lld%lld", &n, &m, &x, &y);
    rep(i, 0, n) rep(j, 0, m) if ((i - x) * (i - x) + (j - y) * (j - y) == 5) shut[j][i] = true;
    F(0, 0) = 1;
    rep(i, 0, n) rep(j, 0, m)
        if (!shut[j][i]) ADD(F(i, j), F(i - 1, j) + F(i, j - 1));
    printf("%lld\n", F(n, m));
}
