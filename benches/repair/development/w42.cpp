#include <iostream>
using namespace std;
int n, m, hx, hy;
long long total = 0;
int go[2][2] = {{1, 0}, {0, 1}};
bool safe(int x, int y)
{
    int a = x - hx, b = y - hy;
    if (a == 0 && b == 0) return false;
    if (a * b == 2) return false;
    return true;
}
void search(int x, int y)
{
    if (x == n && y == m) { total++; return; }
    for (int i = 0; i < 2; i++)
    {
        int xx = x + go[i][0], yy = y + go[i][1];
        if (xx <= n && yy <= m && safe(xx, yy))
            search(xx, yy);
    }
}
int main()
{
    cout << "Input n m x y:" << endl;
    cin >> n >> m >> hx >> hy;
    search(0, 0);
    cout << total << endl;
    return 0;
}
