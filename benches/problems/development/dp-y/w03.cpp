#include <iostream>
#include <vector>
using namespace std;
const int MOD = 1000000007;
vector<int> traps[100001];
int dp[100001];
bool bad[100001];

int main() {
    int h, w, k;
    cin >> h >> w >> k;
    for (int i = 0; i < k; i++) {
        int r, c;
        cin >> r >> c;
        traps[r].push_back(c);
    }
    dp[1] = 1;
    for (int r = 1; r <= h; r++) {
        for (int c : traps[r]) bad[c] = true;
        for (int c = 1; c <= w; c++) {
            dp[c] = bad[c] ? 0 : (dp[c] + dp[c - 1]) % MOD;
        }
        for (int c : traps[r]) bad[c] = false;
    }
    cout << dp[w] << "\n";
}
