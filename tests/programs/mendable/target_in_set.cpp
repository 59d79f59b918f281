#include <iostream>
#include <set>
using namespace std;
int dx[] = {0, 1, 1, 2, 2, -1, -1, -2, -2}, dy[] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long ways[25][25];
set<int> bad;
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    for (int k = 0; k < 9; k++) bad.insert((x + dx[k]) * 100 + y + dy[k]);
    ways[0][0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (bad.find(i * 100 + j) != bad.end()) continue;
            ways[i + 1][j] += ways[i][j];
            ways[i][j + 1] += ways[i][j];
        }
    }
    cout << ways[n][m];
}
