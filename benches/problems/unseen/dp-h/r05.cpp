#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>

static std::string board[1000];
static std::int64_t diag[1001];

int main()
{
    int rows, cols;
    std::cin >> rows >> cols;
    for (int r = 0; r < rows; ++r) std::cin >> board[r];

    // diag[r + 1] holds the ways to row r on the current anti-diagonal
    diag[1] = 1;
    for (int d = 1; d <= rows + cols - 2; ++d) {
        const int lo = std::max(0, d - cols + 1), hi = std::min(rows - 1, d);
        for (int r = hi; r >= lo; --r) {
            if (board[r][d - r] == '#') diag[r + 1] = 0;
            else diag[r + 1] = (diag[r + 1] + diag[r]) % 1000000007;
        }
    }
    std::cout << diag[rows] << '\n';
}
