#include <iostream>
using namespace std;
long long a[25][25];
int d[9][2] = {{0,0},{1,2},{1,-2},{-1,2},{-1,-2},{2,1},{2,-1},{-2,1},{-2,-1}};
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    for (int k = 0; k < 9; k++) {
        int p = x + d[k][0], q = y + d[k][1];
        if (p >= 0 && q >= 0) a[p][q] = -1; // 马的控制点
    }
    a[0][0] = 1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] == -1) {
                a[i][j] = 0;
            } else {
                if (i > 0) a[i][j] += a[i - 1][j];
                if (j > 0) a[i][j] += a[i][j - 1];
            }
        }
    }
    cout << a[n][m] << endl;
    return 0;
}
