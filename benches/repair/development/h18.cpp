#include <iostream>
#include <cstring>
using namespace std;

class Board
{
public:
    int rows, cols;
    char mp[24][24];
    long long way[24][24];
    Board(int r, int c) : rows(r), cols(c)
    {
        memset(mp, '.', sizeof mp);
        memset(way, 0, sizeof way);
    }
    void cover(int r, int c)
    {
        if (r < 0 || c < 0 || r >= rows || c >= cols) return;
        mp[r][c] = '#';
    }
    long long count()
    {
        way[0][0] = 1;
        for (int r = 0; r <= rows; r++)
            for (int c = 0; c <= cols; c++)
            {
                if (mp[r][c] == '#') continue;
                if (r > 0) way[r][c] += way[r - 1][c];
                if (c > 0) way[r][c] += way[r][c - 1];
            }
        return way[rows][cols];
    }
};

int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    Board b(n, m);
    b.cover(x, y);
    for (int s = -1; s <= 1; s += 2)
        for (int t = -1; t <= 1; t += 2)
        {
            b.cover(x + s, y + 2 * t);
            b.cover(x + 2 * s, y + t);
        }
    int ans = b.count();
    cout << ans << endl;
    return 0;
}
