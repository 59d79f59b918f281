#include <iostream>
#include <vector>
using namespace std;
int n, m, x, y;
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};

int main() {
    cin >> n >> m >> x >> y;
    vector<vector<long long>> f(n + 1, vector<long long>(m + 1));
    f.at(x).at(y) = -1;
    for (int k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && b >= 0 && a <= n && b <= m) f[a][b] = -1;
    }
    f[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (f[i][j] < 0) continue;
            if (i && f[i - 1][j] > 0) f[i][j] += f[i - 1][j];
            if (j && f[i][j - 1] > 0) f[i][j] += f[i][j - 1];
        }
    cout << f[n][m] << endl;
}
