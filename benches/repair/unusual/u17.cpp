#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;

typedef unsigned int Count;

Count d[42][23];    // d[s][i+1]: 走了 s 步，位于第 i 行

int main()
{
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    d[0][1] = 1;
    for (int s = 1; s <= n + m; ++s) {
        for (int i = max(0, s - m); i <= min(n, s); ++i) {
            int j = s - i;
            int dist = abs(i - x) + abs(j - y);
            if (dist == 0 || dist == 3)
                continue;
            d[s][i + 1] = d[s - 1][i] + d[s - 1][i + 1];
        }
    }
    printf("%llu\n", (unsigned long long)d[n + m][n + 1]);
    return 0;
}
