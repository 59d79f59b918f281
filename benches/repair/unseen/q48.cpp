#include <iostream>
#include <cstdlib>
#include <vector>
using namespace std;

typedef unsigned long long ull;

int n, m;
int horseX, horseY;
ull f[32];
// ull g[32][32];

// 马走日：横纵距离加起来是3
bool check(int x, int y) {
    int d1 = abs(x - horseX);
    int d2 = abs(y - horseY);
    if (d1 == 0 && d2 == 0) {
        return true;
    }
    if (d1 + d2 == 3) {
        return true;
    }
    return false;
}

void show() {
    for (int j = 0; j <= m; j++) cout << f[j] << " ";
    cout << endl;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m >> horseX >> horseY;

    // 滚动数组，省一维
    f[0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (check(i, j)) {
                continue;
            }
            if (j > 0) {
                f[j] += f[j - 1];
            }
        }
        // show();
    }

    cout << f[m] << endl;
    return 0;
}
