#include <bits/stdc++.h>
using namespace std;
const long long P = 1e9 + 7;

vector<long long> half(const vector<string> &g) {
    int n = g.size();
    vector<long long> d(n + 1), res;
    d[1] = 1;
    for (int i = 0; i < n; i++) {
        for (int j = 1; j <= n - i; j++)
            d[j] = g[i][j - 1] == '*' ? 0 : (d[j] + d[j - 1]) % P;
        res.push_back(d[n - i]);
    }
    return res;
}

int main() {
    int n;
    cin >> n;
    vector<string> g(n);
    for (auto &s : g) cin >> s;
    auto a = half(g);
    reverse(g.begin(), g.end());
    for (auto &s : g) reverse(s.begin(), s.end());
    auto b = half(g);
    long long ans = 0;
    for (int i = 0; i < n; i++) ans += a[i] * b[n - 1 - i] % P;
    cout << ans % P << '\n';
}
