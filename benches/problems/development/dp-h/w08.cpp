#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;
typedef pair<int,int> P;
int dy[] = {1, 0};
int dx[] = {0, 1};
string field[1001];

int main() {
    int H, W;
    cin >> H >> W;
    for (int i = 0; i < H; ++i) cin >> field[i];
    queue<P> que;
    que.push(P(0, 0));
    long long ans = 0;
    while (!que.empty()) {
        P now = que.front();
        que.pop();
        if (now == P(H - 1, W - 1)) ans++;
        for (int d = 0; d < 2; ++d) {
            int ny = now.first + dy[d];
            int nx = now.second + dx[d];
            if (ny == H || nx == W) continue;
            if (field[ny][nx] == '#') continue;
            que.push(P(ny, nx));
        }
    }
    cout << ans % 1000000007 << endl;
}
