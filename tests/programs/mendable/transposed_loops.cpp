#include <iostream>
using namespace std;
int dx[] = {0, 1, 1, 2, 2, -1, -1, -2, -2}, dy[] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long f[30][30];
bool stop[30][30];
int main() {
    int bx, by, mx, my;
    cin >> bx >> by >> mx >> my;
    bx += 2; by += 2; mx += 2; my += 2;
    for (int k = 0; k < 9; k++) stop[mx + dx[k]][my + dy[k]] = true;
    f[1][2] = 1;
    for (int i = 2; i <= by; i++)
        for (int j = 2; j <= bx; j++)
            if (!stop[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
    cout << f[by][bx];
}
