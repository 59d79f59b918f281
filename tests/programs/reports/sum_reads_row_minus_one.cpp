#include <iostream>
using namespace std;
long long f[21][21];
long long ok[21][21];
int main()
{
    int n, m, x, y;
    int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
    int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= 20; i++)
        for (int j = 0; j <= 20; j++)
            ok[i][j] = 1; // 1表示能走
    for (int k = 0; k < 9; k++)
    {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && a <= n && b >= 0 && b <= m) ok[a][b] = 0;
    }
    f[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
        {
            if (i == 0 && j == 0) continue;
            if (ok[i][j] == 0) continue;
            f[i][j] = f[i - 1][j] + (j > 0 ? f[i][j - 1] : 0);
        }
    cout << f[n][m] << endl;
    return 0;
}
