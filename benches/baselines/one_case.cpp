#include <iostream>

#include "table.h"

int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    std::cout << count_paths(n, m, x, y) << '\n';
}
