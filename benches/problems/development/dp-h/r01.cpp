#include <bits/stdc++.h>
using namespace std;
template<int M> struct Mint {
  int v = 0;
  Mint &operator+=(Mint o) {
    v -= M - o.v;
    if (v < 0) v += M;
    return *this;
  }
};
// using mint = Mint<998244353>;
using mint = Mint<1000 * 1000 * 1000 + 7>;

int main() {
  int W, H;
  cin >> W >> H;
  string all(H + 1, '#'), t;
  for (int i = 0; i < W; i++) {
    cin >> t;
    all += t + "*";
  }
  vector<mint> d(all.size());
  d[0].v = 1;
  for (size_t k = H + 1; k < all.size(); k++) {
    if (all[k] != '.') continue;
    d[k] += d[k - 1];
    d[k] += d[k - H - 1];
  }
  cout << d[all.size() - 2].v << endl;
}
