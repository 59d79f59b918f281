#include <algorithm>
#include <iostream>
#include <vector>

int main()
{
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<std::pair<int, int>> walls(m);
    for (auto &w : walls)
        std::cin >> w.first >> w.second;
    std::sort(walls.begin(), walls.end());
    walls.erase(std::unique(walls.begin(), walls.end()), walls.end());

    std::vector<int> row(n + 1, 0);
    row[1] = 1;
    size_t next = 0;
    for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= n; ++j)
        {
            if (next < walls.size() && walls[next] == std::make_pair(i, j))
            {
                row[j] = 0;
                ++next;
            }
            else
                row[j] = (row[j] + row[j - 1]) % 100003;
        }
    std::cout << row.back() << std::endl;
}
