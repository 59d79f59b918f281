#include <iostream>
using namespace std;
int b[23][21]; // b[纵][横]
long long f[20][25];
int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    b[y][x] = 1;
    if (x + 1 <= n) b[y + 2][x + 1] = 1;
    if (x + 2 <= n) b[y + 1][x + 2] = 1;
    if (x + 1 <= n && y - 2 >= 0) b[y - 2][x + 1] = 1;
    if (x + 2 <= n && y - 1 >= 0) b[y - 1][x + 2] = 1;
    if (x - 1 >= 0) b[y + 2][x - 1] = 1;
    if (x - 1 >= 0) b[y + 1][x - 2] = 1;
    if (x - 1 >= 0 && y - 2 >= 0) b[y - 2][x - 1] = 1;
    if (x - 2 >= 0 && y - 1 >= 0) b[y - 1][x - 2] = 1;
    f[0][0] = 1;
    for (int i = 0; i <= m; i++)
    {
        for (int j = 0; j <= n; j++)
        {
            if (b[i][j] == 1) continue;
            if (i >= 1) f[i][j] += f[i - 1][j];
            if (j >= 1) f[i][j] += f[i][j - 1];
        }
    }
    cout << f[m][n] << endl;
    return 0;
}
