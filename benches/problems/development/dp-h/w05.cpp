#include <iostream>
#include <string>
#include <vector>
using namespace std;
const long long M = 1e9 + 9;

int main() {
    int h, w;
    cin >> h >> w;
    vector<string> g(h);
    for (auto &s : g) cin >> s;
    vector<vector<long long>> c(h, vector<long long>(w, 0));
    for (int i = 0; i < h; i++) {
        if (g[i][0] == '#') continue;
        c[i][0] = 1;
    }
    for (int j = 0; j < w; j++) {
        if (g[0][j] == '#') continue;
        c[0][j] = 1;
    }
    for (int i = 1; i < h; i++)
        for (int j = 1; j < w; j++)
            if (g[i][j] != '#')
                c[i][j] = (c[i - 1][j] + c[i][j - 1]) % M;
    cout << c[h - 1][w - 1] << '\n';
    return 0;
}
