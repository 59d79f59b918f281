#include <cstdio>
#include <cmath>
#include <cstdlib>
#include <algorithm>
using namespace std;
typedef long long LL;

int bx, by, mx, my;
LL f[40];
//LL g[40][40];

inline bool check(int x, int y) {
    if (x == mx && y == my) return 1;
    int dx = abs(mx - x), dy = abs(my - y);
    //if (dx * dy == 2) return 1;
    return dx + dy == 3;
}

int main() {
    int tot = 0;
    scanf("%d %d %d %d", &bx, &by, &mx, &my);
    bx += 2, by += 2;
    mx += 2, my += 2;
    f[2] = 1;
    // 滚动数组 省掉一维
    for (int i = 2; i <= bx; i++) {
        for (int j = 2; j <= by; j++) {
            if (check(i, j)) {
                tot++;
                continue;
            }
            f[j] += f[j - 1];
            //g[i][j] = g[i-1][j] + g[i][j-1];
        }
    }
    //printf("tot=%d\n", tot);
    printf("%lld\n", f[by]);
    return 0;
}
