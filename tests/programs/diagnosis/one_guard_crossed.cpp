#include <iostream>
using namespace std;
int n, m, x, y;
long long f[25][25];
bool shut[25][25];

int main() {
    cin >> n >> m >> x >> y;
    shut[x][y] = true;
    if (x + 1 <= m && y >= 2) shut[x + 1][y - 2] = true;
    if (x + 2 <= n && y >= 1) shut[x + 2][y - 1] = true;
    if (x >= 1 && y >= 2) shut[x - 1][y - 2] = true;
    if (x >= 2 && y >= 1) shut[x - 2][y - 1] = true;
    if (x >= 1) shut[x - 1][y + 2] = true;
    if (x >= 2) shut[x - 2][y + 1] = true;
    shut[x + 1][y + 2] = shut[x + 2][y + 1] = true;
    f[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (shut[i][j]) continue;
            if (i) f[i][j] += f[i - 1][j];
            if (j) f[i][j] += f[i][j - 1];
        }
    cout << f[n][m] << endl;
}
