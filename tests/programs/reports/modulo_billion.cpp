#include <iostream>
#include <cmath>
using namespace std;
const long long MOD = 1000000000;
long long f[24][24];
int n, m, cx, cy;
bool check(int i, int j) {
    if (i == cx && j == cy) return false;
    if (abs(i - cx) == 1 && abs(j - cy) == 2) return false;
    if (abs(i - cx) == 2 && abs(j - cy) == 1) return false;
    return true;
}
int main() {
    cin >> n >> m >> cx >> cy;
    f[1][0] = 1;
    for (int i = 1; i <= n + 1; i++) {
        for (int j = 1; j <= m + 1; j++) {
            if (check(i - 1, j - 1))
                f[i][j] = (f[i - 1][j] + f[i][j - 1]) % MOD;
        }
    }
    cout << f[n + 1][m + 1] << endl;
    return 0;
}
