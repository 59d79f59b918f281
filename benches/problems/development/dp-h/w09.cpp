#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<(b);++i)
constexpr int MOD = 1'000'000'007;
int dp[1002][1002];
char c[1002][1002];

void show(int h, int w) {
    FOR(i,1,h+1) {
        FOR(j,1,w+1) cout << dp[i][j] << ' ';
        cout << '\n';
    }
}

int main() {
    int h, w;
    cin >> h >> w;
    FOR(i,1,h+1) FOR(j,1,w+1) cin >> c[i][j];
    dp[0][1] = 1;
    FOR(i,1,h+1) {
        FOR(j,1,w+1) {
            if (c[i][j] == '.') dp[i][j] = (dp[i-1][j] + dp[i][j-1]) % MOD;
        }
    }
    show(h, w);
    cout << dp[h][w] << '\n';
}
