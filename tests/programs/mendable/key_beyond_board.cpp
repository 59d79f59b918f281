#include <iostream>
#include <set>
using namespace std;
int dx[] = {0, 1, 1, 2, 2, -1, -1, -2, -2}, dy[] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long row[25];
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    set<int> bad;
    for (int k = 0; k < 9; k++) {
        bad.insert((x + dx[k]) * (m + 1) + (y + dy[k]));
    }
    row[1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            row[j + 1] = bad.count(i * (m + 1) + j) ? 0 : row[j + 1] + row[j];
    cout << row[m + 1];
}
