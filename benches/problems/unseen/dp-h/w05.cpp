#include <bits/stdc++.h>
using namespace std;
using ll = long long;
const int INF = 0x3f3f3f3f;
const int Mod = 1e9 + 7;

void solve() {
    int h, w;
    cin >> h >> w;
    vector<string> g(h);
    for (auto &t : g) cin >> t;
    vector<vector<ll>> d(h + 1, vector<ll>(w + 1, 0));
    d[0][0] = 1;
    // 刷表法
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (g[i][j] == '#') continue;
            if (i + 1 < h && g[i + 1][j] == '.') {
                d[i + 1][j] += d[i][j] % Mod;
            }
            if (j + 1 < w && g[i][j + 1] == '.') {
                d[i][j + 1] += d[i][j] % Mod;
            }
        }
    }
    cout << d[h - 1][w - 1] << "\n";
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int T = 1;
    // cin >> T;
    while (T--) solve();
    return 0;
}
