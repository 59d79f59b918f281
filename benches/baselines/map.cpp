// The rolling-row table, as for AtCoder DP H.
#include <cstdio>
#include <vector>

#include "modular.h"

int main() {
    int height, width;
    if (std::scanf("%d %d ", &height, &width) != 2) return 1;
    std::vector<char> line(width + 2);
    std::vector<unsigned> row(width);
    row[0] = 1;
    while (height--) {
        if (!std::fgets(line.data(), width + 2, stdin)) return 1;
        unsigned left = 0;
        for (int y = 0; y < width; y++) {
            left += row[y];
            if (left >= P) left -= P;
            if (line[y] != '.') left = 0;
            row[y] = left;
        }
    }
    std::printf("%u\n", row[width - 1]);
}
