#include <iostream>
#include <set>
#include <vector>

int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    std::set<std::pair<int, int>> horse = {
        {x, y},         {x + 1, y + 2}, {x + 1, y - 2},
        {x - 1, y + 2}, {x - 1, y - 2}, {x + 2, y + 1},
        {x + 2, y - 1}, {x - 2, y + 1}, {x - 2, y - 2}};
    std::vector<std::vector<long long>> ways(n + 1, std::vector<long long>(n + 1, 0));
    ways[0][0] = 1;
    for (int r = 0; r <= n; r++) {
        for (int c = 0; c <= m; c++) {
            if (horse.count({r, c})) continue;
            if (r) ways[r][c] += ways[r - 1][c];
            if (c) ways[r][c] += ways[r][c - 1];
        }
    }
    std::cout << ways[n][m] << std::endl;
}
