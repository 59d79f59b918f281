#include <bits/stdc++.h>
using namespace std;
const int MAXN = 30;
const int MOD = 1e9 + 7;
struct Point { int x, y; } B, C;
long long F[MAXN][MAXN];
bool ok[MAXN][MAXN];
int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, 1};

void init() {
    cin >> B.x >> B.y >> C.x >> C.y;
    memset(ok, true, sizeof(ok));
    ok[C.x][C.y] = false;
    for (int k = 0; k < 8; k++) {
        int tx = C.x + dx[k], ty = C.y + dy[k];
        if (tx < 0 || ty < 0) continue;
        ok[tx][ty] = false;
    }
}
void work() {
    F[0][0] = 1;
    for (int i = 1; i <= B.x; i++) F[i][0] = ok[i][0] ? F[i - 1][0] : 0;
    for (int j = 1; j <= B.y; j++) F[0][j] = ok[0][j] ? F[0][j - 1] : 0;
    for (int i = 1; i <= B.x; i++)
        for (int j = 1; j <= B.y; j++)
            if (ok[i][j]) F[i][j] = (F[i - 1][j] + F[i][j - 1]) % MOD;
}
void print() { cout << F[B.x][B.y] << endl; }
int main() {
    init();
    work();
    print();
    return 0;
}
