#include <iostream>
using namespace std;
int n, m, x, y;
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
long long f[20][20];
bool shut[20][20];

int main() {
    cin >> n >> m >> x >> y;
    for (int k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        shut[a][b] = 1;
    }
    f[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (shut[i][j]) continue;
            if (i) f[i][j] += f[i - 1][j];
            if (j) f[i][j] += f[i][j - 1];
        }
    cout << f[n][m] << endl;
}
