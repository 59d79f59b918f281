#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

class Solution {
public:
    int hx, hy;
    // 判断是否被马控制
    bool controlled(int i, int j) {
        int dx = abs(i - hx);
        int dy = abs(j - hy);
        if (dx == 0 && dy == 0) return true;
        if (dx + dy == 3) return true;
        return false;
    }

    void debug(vector<long long>& v) {
        for (auto e : v) cout << e << '\t';
        cout << endl;
    }

    int uniquePaths(int n, int m) {
        vector<long long> dp(m + 1, 0);
        dp[0] = 1;
        for (int i = 0; i <= n; ++i) {
            for (int j = 0; j <= m; ++j) {
                if (i == 0 && j == 0) continue;
                if (controlled(i, j)) {
                    dp[j] = 0;
                } else if (j > 0) {
                    dp[j] += dp[j - 1];
                }
            }
            // debug(dp);
        }
        return dp.back();
    }
};

int main() {
    int n, m;
    Solution sol;
    cin >> n >> m;
    cin >> sol.hx >> sol.hy;
    // vector<vector<int>> grid(n + 1, vector<int>(m + 1));
    long long res = sol.uniquePaths(n, m);
    cout << res << endl;
    return 0;
}
