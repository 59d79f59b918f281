#include <iostream>
#include <cstring>
#include <algorithm>
using namespace std;

int n, m;
int jiyi[1005][1005];
bool ditu[1005][1005];
int dx[2] = {0, 1};
int dy[2] = {1, 0};

// 从(x,y)走到终点有几种走法
int sousuo(int x, int y)
{
    if (x > n || y > n) return 0;
    if (x == n && y == n) return 1;
    if (ditu[x][y]) return 0;
    if (jiyi[x][y] != 0) return jiyi[x][y];
    int he = 0;
    for (int i = 0; i < 2; i++)
    {
        int nx = x + dx[i];
        int ny = y + dy[i];
        he = (he + sousuo(nx, ny)) % 100003;
    }
    jiyi[x][y] = he;
    return he;
}

int main()
{
    int p, q, t;
    cin >> n >> m;
    memset(jiyi, 0, sizeof(jiyi));
    for (int i = 0; i < m; i++)
    {
        cin >> p >> q;
        ditu[p][q] = true;
    }
    cout << sousuo(1, 1) << endl;
    return 0;
}
