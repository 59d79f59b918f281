#include <iostream>
using namespace std;
int n, m, x, y;
long long f[25][25];
long long lai(int i, int j) // 有几种走法能到这里
{
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (d == 0 || d == 5) return 0;
    if (i == 0 && j == 0) return 1;
    long long s = 0;
    if (i > 0) s += f[i - 1][j];
    if (j > 0) s += f[i][j - 1];
    return s;
}
int main()
{
    int cnt;
    long long k;
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (k = lai(i, j))
                f[i][j] = k;
    cout << f[n][m] << endl;
    return 0;
}
