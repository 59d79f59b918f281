#include <iostream>
using namespace std;
long long f[30][30];
bool horse[30][30];
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    horse[x][y] = horse[x + 1][y + 2] = horse[x + 2][y + 1] = true;
    if (x >= 1 && y >= 2) {
        horse[x - 1][y - 2] = true;
        horse[x - 1][y + 2] = true;
    }
    if (x >= 2) horse[x - 2][y + 1] = true;
    if (x >= 2 && y >= 1) horse[x - 2][y - 1] = true;
    if (y >= 2) horse[x + 1][y - 2] = true;
    if (y >= 1) horse[x + 2][y - 1] = true;
    f[1][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (!horse[i][j]) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    cout << f[n + 1][m + 1] << endl;
}
