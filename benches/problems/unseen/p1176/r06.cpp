#include <cstdio>
#include <queue>
using namespace std;

struct Cell { int x, y; };
const int MAXN = 1003, MOD = 100003;
int cnt[MAXN][MAXN];
bool wall[MAXN][MAXN], seen[MAXN][MAXN];

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < m; i++) {
    int x, y;
    scanf("%d %d", &x, &y);
    wall[x][y] = true;
  }
  queue<Cell> q;
  q.push({1, 1});
  cnt[1][1] = 1;
  while (!q.empty()) {
    Cell c = q.front();
    q.pop();
    for (int k = 0; k < 2; k++) {
      int x = c.x + k, y = c.y + 1 - k;
      if (x > n || y > n || wall[x][y]) continue;
      cnt[x][y] = (cnt[x][y] + cnt[c.x][c.y]) % MOD;
      if (!seen[x][y]) {
        seen[x][y] = true;
        q.push({x, y});
      }
    }
  }
  printf("%d\n", cnt[n][n]);
  return 0;
}
