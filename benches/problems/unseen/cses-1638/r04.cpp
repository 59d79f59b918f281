#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {
constexpr unsigned kMod = 1000000007u;

std::vector<unsigned> Step(const std::vector<unsigned>& above, const std::string& row) {
  std::vector<unsigned> out;
  unsigned run = 0;
  for (std::size_t i = 0; i < above.size(); ++i) {
    run = row.at(i) == '*' ? 0 : (run + above[i]) % kMod;
    out.push_back(run);
  }
  return out;
}
}  // namespace

int main() {
  std::size_t n;
  std::cin >> n;
  std::vector<unsigned> counts(n);
  counts.front() = 1;
  for (std::string row; std::cin >> row;) counts = Step(counts, row);
  std::cout << counts.back() << std::endl;
}
