#include <iostream>
using namespace std;
long long f[17][17];
int open_[18][18];
int dx[] = {0, 1, 1, 2, 2, -1, -1, -2, -2}, dy[] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    for (int i = 0; i < 16; i++)
        for (int j = 0; j <= 15; j++) open_[i][j] = 1;
    for (int k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a < 0 || b < 0 || a > 16 || b >= 17) continue;
        open_[a][b] = 0;
    }
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (open_[i][j]) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    cout << f[n + 1][m + 1];
}
