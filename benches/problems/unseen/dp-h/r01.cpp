#include <bits/stdc++.h>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    vector<string> a(H);
    for (auto &s : a) cin >> s;
    const int MOD = 1'000'000'007;
    vector<vector<int>> dp(H, vector<int>(W));
    dp[0][0] = 1;
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            if (a[i][j] == '#') continue;
            if (i) (dp[i][j] += dp[i - 1][j]) %= MOD;
            if (j) (dp[i][j] += dp[i][j - 1]) %= MOD;
        }
    }
    cout << dp[H - 1][W - 1] << endl;
}
