#include <cstdio>

#include "table.h"

int main() {
    int n, m, x, y;
    while (std::scanf("%d %d %d %d", &n, &m, &x, &y) == 4) std::printf("%lld\n", count_paths(n, m, x, y));
}
