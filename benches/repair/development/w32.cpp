#include <iostream>
#include <cstdlib>
#include <cstring>
using namespace std;
int main()
{
    char c[25][25];
    long long s[25][25];
    int n, m, x, y;
    memset(c, '.', sizeof c);
    memset(s, 0, 25 * 25);
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (abs((i - x) * (j - y)) == 2) c[i][j] = '#';
    c[x][y] = '#';
    s[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
        {
            if (c[i + 1][j] == '.') s[i + 1][j] += s[i][j];
            if (c[i][j + 1] == '.') s[i][j + 1] += s[i][j];
        }
    cout << s[n][m] << endl;
    cout << "请按任意键继续..." << endl;
    system("pause");
    return 0;
}
