#include <bits/stdc++.h>
#define ll long long
using namespace std;
const int fx[] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int fy[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
int bx, by, mx, my;
ll f[40];
bool s[40][40];

void init() {
    bx += 2;
    by += 2;
    mx += 2;
    my += 2;
    s[mx][my] = 1;
    for (int i = 1; i < 8; i++)
        s[mx + fx[i]][my + fy[i]] = 1;
}

int main() {
    scanf("%d%d%d%d", &bx, &by, &mx, &my);
    init();
    // 滚动数组优化
    // f[i][j] = f[i-1][j] + f[i][j-1]
    f[2] = 1;
    for (int i = 2; i <= bx; i++) {
        for (int j = 2; j <= by; j++) {
            if (s[i][j]) {
                continue;
            }
            f[j] += f[j - 1];
        }
    }
    printf("%lld\n", f[by]);
    return 0;
}
