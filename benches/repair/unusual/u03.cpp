#include <cstdio>
#include <cstdlib>
#include <cstring>

int n, m, hx, hy;
int memo[21][21];

bool attacked(int r, int c)
{
    int a = abs(r - hx), b = abs(c - hy);
    return a * b == 2 || a + b == 0;
}

long long ways(int r, int c)
{
    if (r < 0 || c < 0 || attacked(r, c))
        return 0;
    if (r == 0 || c == 0)
        return 1;
    if (memo[r][c] != -1)
        return memo[r][c];
    return memo[r][c] = ways(r - 1, c) + ways(r, c - 1);
}

int main()
{
    scanf("%d %d %d %d", &n, &m, &hx, &hy);
    memset(memo, -1, sizeof(memo));
    printf("%lld\n", ways(n, m));
    return 0;
}
