#include <iostream>
using namespace std;
int main()
{
    long long f[25][25];
    bool keyi[25][25];
    memset(f, 0, sizeof(f));
    memset(keyi, true, sizeof(keyi));
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    keyi[x][y] = false;
    for (int p = -2; p <= 2; p++)
        for (int q = -2; q <= 2; q++)
            if (p * p + q * q == 5 && x + p >= 0 && y + q >= 0)
                keyi[x + p][y + q] = false;
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (keyi[i][j])
                f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    cout << f[n + 1][m + 1] << endl;
    return 0;
}
