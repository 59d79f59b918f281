#include <iostream>
#include <cstring>
using namespace std;

class Board {
public:
    Board(int a, int b) : n(a), m(b) {
        memset(cnt, 0, sizeof(cnt));
        memset(danger, 0, sizeof(danger));
    }
    void putHorse(int x, int y) {
        mark(x, y);
        for (int a = -2; a <= 2; a++)
            for (int b = -2; b <= 2; b++)
                if (a * a + b * b == 5) mark(x + a, y + b);
    }
    long long solve() {
        cnt[0][0] = 1;
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++) {
                if (danger[i][j]) continue;
                if (i >= 1) cnt[i][j] += cnt[i - 1][j];
                if (j >= 1) cnt[i][j] += cnt[i][j - 1];
            }
        return cnt[n][m];
    }
private:
    int n, m;
    long long cnt[22][22];
    bool danger[22][22];
    void mark(int x, int y) {
        if (x < 0 || y < 0 || x >= n || y >= m) return;
        danger[x][y] = true;
    }
};

int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    Board board(n, m);
    board.putHorse(x, y);
    int result = board.solve();
    cout << result << endl;
    return 0;
}
