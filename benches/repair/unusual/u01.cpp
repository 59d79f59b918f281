#include <iostream>
using namespace std;

const int dx[9] = {0, 1, 1, 2, 2, -1, -1, -2, -2};
const int dy[9] = {0, 2, -2, 1, -1, 2, 2, 1, -1};
int f[25][25];
bool stop[25][25];

int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    for (int k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && b >= 0) stop[a][b] = true;
    }
    f[0][0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (stop[i][j]) continue;
            if (i > 0) f[i][j] += f[i - 1][j];
            if (j > 0) f[i][j] += f[i][j - 1];
        }
    }
    cout << f[n][m] << endl;
    return 0;
}
