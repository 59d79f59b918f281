#include <iostream>
#include <cmath>
#include <cstdio>
using namespace std;

long long t[50][50];
int n, m, mx, my;

double juli(int x1, int y1, int x2, int y2)
{
    return sqrt(1.0 * (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
}

bool chi(int x, int y)   // 会不会被马吃
{
    double d = juli(x, y, mx, my);
    if (d < 0.001)
        return true;
    // if (d == sqrt(5)) return true;
    if (d > 2.1 && d < 3)
        return true;
    return false;
}

int main()
{
    int xie, x, y, last = 0;
    cin >> n >> m >> mx >> my;
    if (mx > n + 2 && my > m + 2)
    {
        mx = 100;   // 马在外面 当它不存在
        my = 100;
    }
    t[0][0] = 1;
    // 一条斜线一条斜线往下推
    for (xie = 0; xie < n + m; xie++)
    {
        for (x = 0; x <= xie; x++)
        {
            y = xie - x;
            if (x > n || y > m)
                continue;
            if (chi(x, y))
            {
                t[x][y] = 0;
                continue;
            }
            if (x < n)
                t[x + 1][y] += t[x][y];
            if (y < m)
                t[x][y + 1] += t[x][y];
            last = xie;
        }
    }
    printf("%.0f\n", (float)t[n][m]);
    return 0;
}
