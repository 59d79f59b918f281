#include <iostream>
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    long long countPaths(int n, int m, int x, int y) {
        set<pair<int, int> > horse;
        int dx[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
        int dy[] = {0, 2, 1, -1, -2, -2, -1, 1, 2};
        for (int k = 0; k < 9; k++) horse.insert(make_pair(x + dx[k], y + dy[k]));
        vector<long long> row(m + 1);
        row[0] = 1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= m; j++) {
                if (horse.count(make_pair(i, j))) row[j] = 0;
                else if (j > 0) row[j] += row[j - 1];
            }
        }
        return row.back();
    }
};

int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    Solution s;
    int ans = s.countPaths(n, m, x, y);
    cout << ans << endl;
    return 0;
}
