#include <array>
#include <cstdint>
#include <iostream>

namespace {
constexpr int kCells = 21 * 21;
constexpr int kLeap[9][2] = {{0, 0},  {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                             {1, -2}, {1, 2},   {2, -1}, {2, 1}};
}

int main() {
  int n, m, x, y;
  std::cin >> n >> m >> x >> y;
  const int width = m + 1;
  const int total = (n + 1) * width;

  std::array<bool, kCells> closed{};
  for (const auto& leap : kLeap) {
    const int col = y + leap[1];
    const int id = (x + leap[0]) * width + col;
    if (id >= 0 && id < total) closed[id] = true;
  }

  std::array<std::int64_t, kCells> paths{};
  paths[0] = 1;
  for (int id = 1; id < total; ++id) {
    if (closed[id]) continue;
    if (id >= width) paths[id] += paths[id - width];
    if (id % width != 0) paths[id] += paths[id - 1];
  }
  std::cout << paths[total - 1] << std::endl;
  return 0;
}
