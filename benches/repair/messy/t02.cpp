#include <bits/stdc++.h>
#define ll long long
#define N 45
using namespace std;

const int fx[] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int fy[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
//马可以走到的位置

int bx, by, hx, hy;
ll dp[N][N];
bool stop_[N][N];

inline int read() {
    int s = 0, w = 1;
    char ch = getchar();
    while (ch < '0' || ch > '9') {
        if (ch == '-') w = -1;
        ch = getchar();
    }
    while (ch >= '0' && ch <= '9') {
        s = s * 10 + ch - '0';
        ch = getchar();
    }
    return s * w;
}

int main() {
    bx = read(); by = read();
    hx = read(); hy = read();
    bx += 2; by += 2;
    hx += 2; hy += 2;   //防止越界
    for (int i = 1; i <= 8; i++) {
        int tx = hx + fx[i];
        int ty = hy + fy[i];
        stop_[tx][ty] = true;
    }
    dp[2][2] = 1;
    for (int i = 2; i <= bx; i++) {
        for (int j = 2; j <= by; j++) {
            if (stop_[i][j]) {
                dp[i][j] = 0;
                continue;
            }
            //dp[i][j] = max(dp[i][j], dp[i-1][j] + dp[i][j-1]);
            dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
        }
    }
    printf("%d\n", dp[bx][by]);
    return 0;
}
