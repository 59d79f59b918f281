#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
typedef unsigned long long ull;

int ex, ey, kx, ky;
ull f[2][30];     // 滚动数组
//ull f[30][30];

inline int Abs(int v) { return v < 0 ? -v : v; }

inline bool eat(int x, int y)
{
    int p = Abs(x - kx), q = Abs(y - ky);
    if (p == 1 && q == 2) return 1;
    if (p == 2 && q == 1) return 1;
    if (p == 0 && q == 0) return 1;
    return 0;
}

void write(ull v)
{
    if (v > 9) write(v / 10);
    putchar(v % 10 + '0');
}

int main()
{
    scanf("%d %d", &ex, &ey);
    scanf("%d %d", &kx, &ky);
    ++ex, ++ey, ++kx, ++ky;
    memset(f, 0, sizeof f);
    f[1][1] = 1;
    for (int i = 1; i <= ex; i++)
    {
        int now = i & 1, pre = now ^ 1;
        for (int j = 1; j <= ey; j++)
        {
            if (i == 1 && j == 1) continue;
            if (eat(i, j)) continue;
            f[now][j] = f[pre][j] + f[now][j - 1];
        }
    }
    //printf("%llu\n", f[ex][ey]);
    write(f[ey & 1][ey]);
    return 0;
}
