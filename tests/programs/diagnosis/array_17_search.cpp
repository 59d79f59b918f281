#include <iostream>
using namespace std;
int n, m, x, y;
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
bool shut[17][17];
long long total;

void walk(int i, int j) {
    if (i > n || j > m || shut[i][j]) return;
    if (i == n && j == m) total++;
    walk(i + 1, j);
    walk(i, j + 1);
}

int main() {
    cin >> n >> m >> x >> y;
    for (int k = 0; k < 9; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && b >= 0 && a <= n && b <= m) shut[a][b] = 1;
    }
    walk(0, 0);
    cout << total;
}
