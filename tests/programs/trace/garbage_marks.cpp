#include <iostream>
#include <string>
long long f[25][25];
__attribute__((noinline)) void solve(int n, int m, int x, int y) {
    std::string ending[1];
    int stop[25][25];
    for (int a = -2; a <= 2; a++)
        for (int b = -2; b <= 2; b++)
            if ((a * a + b * b) % 5 == 0) stop[x + 2 + a][y + 2 + b] = 1;
    f[1][2] = 1;
    for (int i = 2; i <= n + 2; i++)
        for (int j = 2; j <= m + 2; j++)
            f[i][j] = stop[i][j] ? 0 : f[i - 1][j] + f[i][j - 1];
    ending[0] += '\n';
    std::cout << f[n + 2][m + 2] << ending[0];
}
// So that there is garbage on every machine.
__attribute__((noinline)) void litter() {
    volatile char junk[9000];
    for (int i = 0; i < 9000; i++) junk[i] = 7;
}
int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    litter();
    solve(n, m, x, y);
}
