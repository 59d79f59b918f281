#include <iostream>
using namespace std;
int n, m, x, y;
long long f[30][30];
bool ma[30][30];
int main()
{
    cin >> n, m, x, y;
    x += 2;
    y += 2;
    ma[x][y] = 1;
    ma[x + 1][y + 2] = ma[x + 1][y - 2] = 1;
    ma[x - 1][y + 2] = ma[x - 1][y - 2] = 1;
    ma[x + 2][y + 1] = ma[x + 2][y - 1] = 1;
    ma[x - 2][y + 1] = ma[x - 2][y - 1] = 1;
    f[1][2] = 1;
    for (int i = 2; i <= n + 2; i++)
        for (int j = 2; j <= m + 2; j++)
            if (!ma[i][j])
                f[i][j] = f[i - 1][j] + f[i][j - 1];
    cout << f[n + 2][m + 2];
    return 0;
}
