#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int rows, cols, horse_row, horse_col;
  std::cin >> rows >> cols >> horse_row >> horse_col;

  auto controlled = [&](int r, int c) {
    const int d = (r - horse_row) * (r - horse_row) + (c - horse_col) * (c - horse_col);
    return d == 0 || d == 5;
  };

  std::vector<long long> line(cols + 1, 0);
  line[0] = 1;
  for (int r = 0; r <= rows; ++r) {
    for (int c = 0; c <= cols; ++c) {
      if (controlled(r, c)) {
        continue;
      }
      if (c > 0) line[c] += line[c - 1];
    }
  }
  std::cout << line.back() << '\n';
}
