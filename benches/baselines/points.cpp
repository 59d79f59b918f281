// The O(k^2) sum over the first closed point, as for AtCoder DP Y.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "modular.h"

int main() {
    int height, width, k;
    if (std::scanf("%d %d %d", &height, &width, &k) != 3) return 1;
    std::vector<std::pair<int, int>> points(k);
    for (auto& [row, column] : points)
        if (std::scanf("%d %d", &row, &column) != 2) return 1;
    std::sort(points.begin(), points.end());
    points.push_back({height, width});

    int size = height + width;
    std::vector<unsigned> factorial(size + 1, 1), inverted(size + 1), first(k + 1);
    for (int i = 1; i <= size; i++) factorial[i] = u64(factorial[i - 1]) * i % P;
    inverted[size] = inverse(factorial[size]);
    for (int i = size; i > 0; i--) inverted[i - 1] = u64(inverted[i]) * i % P;
    auto paths = [&](int x, int y) { return u64(factorial[x + y]) * inverted[x] % P * inverted[y] % P; };

    for (int i = 0; i <= k; i++) {
        auto [row, column] = points[i];
        u64 stopped = 0;
        for (int j = 0; j < i; j++)
            if (points[j].second <= column)
                stopped += first[j] * paths(row - points[j].first, column - points[j].second) % P;
        first[i] = (paths(row - 1, column - 1) + P - stopped % P) % P;
    }
    std::printf("%u\n", first[k]);
}
