#include <iostream>
#include <cstdlib>
using namespace std;

int n, m, hx, hy;
long long dp[23];

inline bool attacked(int i, int j) {
    if (i == hx && j == hy) return true;
    return abs(i - hx) + abs(j - hy) == 3;
}

int main() {
    cin >> n >> m >> hx >> hy;
    dp[0] = 1;
    for (int i = 0; i <= n; ++i) {
        for (int j = 0; j <= m; ++j) {
            if (attacked(i, j)) continue;
            if (j > 0) dp[j] += dp[j - 1];
        }
    }
    cout << dp[m] << '\n';
    return 0;
}
