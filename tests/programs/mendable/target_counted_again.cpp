#include <iostream>
using namespace std;
int dx[] = {0, 1, 1, 2, 2, -1, -1, -2, -2}, dy[] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long f[30][30];
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    n += 2; m += 2; x += 2; y += 2;
    for (int k = 0; k < 9; k++) f[x + dx[k]][y + dy[k]] = -1;
    f[2][2] = 1;
    for (int i = 2; i <= n; i++)
        for (int j = 2; j <= m; j++) {
            if (f[i][j] == -1) continue;
            if (f[i - 1][j] != -1) f[i][j] += f[i - 1][j];
            if (f[i][j - 1] != -1) f[i][j] += f[i][j - 1];
        }
    if (f[n][m] == -1) {
        f[n][m] = 0;
        if (f[n - 1][m] != -1) f[n][m] += f[n - 1][m];
        if (f[n][m - 1] != -1) f[n][m] += f[n][m - 1];
    }
    cout << f[n][m];
}
