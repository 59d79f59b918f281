#include <iostream>
using namespace std;
struct Point { int x, y; } B, C;
struct Cell { bool ban; long long num; } mp[25][25];
int mvx[] = {0, 2, 1, -1, -2, -2, -1, 1, 2};
int mvy[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
bool inside(int a, int b) {
    return a >= 0 && b >= 0 && a <= B.x && b <= B.x;
}
int main() {
    cin >> B.x >> C.x >> B.y >> C.y;
    for (int i = 0; i <= 8; i++)
        if (inside(C.x + mvx[i], C.y + mvy[i]))
            mp[C.x + mvx[i]][C.y + mvy[i]].ban = true;
    mp[0][0].num = 1;
    for (int i = 0; i <= B.x; i++)
        for (int j = 0; j <= B.y; j++) {
            if (mp[i][j].ban) continue;
            if (i != 0) mp[i][j].num += mp[i - 1][j].num;
            if (j != 0) mp[i][j].num += mp[i][j - 1].num;
        }
    cout << mp[B.x][B.y].num;
    return 0;
}
