#include <iostream>
#include <vector>
#include <cstdlib>

int main() {
    int rows, cols, horseRow, horseCol;
    std::cin >> rows >> cols >> horseRow >> horseCol;

    auto attacked = [&](int r, int c) {
        int dr = std::abs(r - horseRow);
        int dc = std::abs(c - horseCol);
        return (dr == 0 && dc == 0) || (dr == 1 && dc == 2) || (dr == 2 && dc == 1);
    };

    std::vector<std::vector<long long>> ways(rows + 1, std::vector<long long>(cols + 1, 0));
    ways[0][0] = 1;
    for (int r = 1; r <= rows; ++r) {
        ways[r][0] = attacked(r, 0) ? 0 : ways[r - 1][0];
    }
    for (int c = 1; c <= cols; ++c) {
        ways[0][c] = attacked(c, 0) ? 0 : ways[0][c - 1];
    }
    for (int r = 1; r <= rows; ++r) {
        for (int c = 1; c <= cols; ++c) {
            if (!attacked(r, c)) {
                ways[r][c] = ways[r - 1][c] + ways[r][c - 1];
            }
        }
    }
    std::cout << ways[rows][cols] << '\n';
    return 0;
}
