#include <iostream>
#include <cstdio>
using namespace std;
long long f[25][25];
int n, m, x, y;
int main()
{
    cin >> n >> m >> x >> y;
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
        {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d != 0 && d != 5)
                f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
        }
    long long ans = f[n + 1][m + 1];
    // 快写
    unsigned int w = 10;
    int len = 1;
    while (w <= ans)
    {
        w *= 10;
        len++;
    }
    char s[40] = {0};
    for (int i = len - 1; i >= 0; i--)
    {
        s[i] = ans % 10 + '0';
        ans /= 10;
    }
    puts(s);
    return 0;
}
