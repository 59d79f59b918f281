#include <cstdio>
#include <vector>
using namespace std;
int n, m, x, y;
void mark(vector<vector<int> > stop) {
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d == 0 || d == 5) stop[i][j] = 1;
        }
}
long long f[30][30];
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    vector<vector<int> > stop(n + 1, vector<int>(m + 1));
    mark(stop);
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (!stop[i][j]) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    printf("%lld\n", f[n + 1][m + 1]);
}
