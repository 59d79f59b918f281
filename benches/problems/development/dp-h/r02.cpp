#include <iostream>
#include <queue>
#include <string>
using namespace std;
string s[1000];
long long way[1000][1000];
bool seen[1000][1000];
int main() {
    int h, w;
    cin >> h >> w;
    for (int i = 0; i < h; i++) cin >> s[i];
    queue<int> q;
    q.push(0);
    way[0][0] = 1;
    for (; !q.empty(); q.pop()) {
        int y = q.front() / w, x = q.front() % w;
        way[y][x] %= (long long)(1e9 + 7);
        for (int d = 0; d < 2; d++) {
            int a = y + d, b = x + 1 - d;
            if (a >= h || b >= w || s[a][b] == 35) continue;
            way[a][b] += way[y][x];
            if (!seen[a][b]) q.push(a * w + b);
            seen[a][b] = true;
        }
    }
    cout << way[h - 1][w - 1] << endl;
}
