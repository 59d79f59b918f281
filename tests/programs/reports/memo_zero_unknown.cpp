#include <iostream>
#include <cstring>
using namespace std;
int n, m, x, y;
long long jy[25][25]; // 记忆化
bool ma[25][25];
int dx[9] = {0, 1, 1, 2, 2, -1, -1, -2, -2};
int dy[9] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
long long dfs(int i, int j)
{
    if (i > n || j > m || ma[i][j]) return 0;
    if (i == n && j == m) return 1;
    if (jy[i][j] != 0) return jy[i][j];
    jy[i][j] = dfs(i + 1, j) + dfs(i, j + 1);
    return jy[i][j];
}
int main()
{
    cin >> n >> m >> x >> y;
    memset(jy, 0, sizeof(jy));
    for (int k = 0; k < 9; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0)
            ma[x + dx[k]][y + dy[k]] = true;
    cout << dfs(0, 0) << endl;
    return 0;
}
