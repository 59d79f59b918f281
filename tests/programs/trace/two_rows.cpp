#include <cstdio>
#include <cstdlib>
#include <vector>
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    std::vector<long long> last(m + 2), row(m + 2);
    std::vector<bool> shut(m + 2);
    last[1] = 1;
    int i = 0;
    while (i <= n) {
        for (int j = 0; j <= m; j++) shut[j] = abs((i - x) * (j - y)) == 2 || (i == x && j == y);
        for (int j = 1; j <= m + 1; j++)
            if (!shut[j - 1]) row.at(j) = last[j] + row[j - 1];
        last.swap(row), i++;
    }
    printf("%lld\n", last.back());
}
