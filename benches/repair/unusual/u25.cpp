#include <iostream>
#include <string>
#include <utility>
#include <vector>

using std::cin;
using std::cout;
using std::string;
using std::vector;

static vector<string> draw(int n, int m, int x, int y)
{
    const char* shape[5] = {".*.*.", "*...*", "..*..", "*...*", ".*.*."};
    vector<string> grid(n + 1, string(m + 1, '.'));
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (i >= x - 2 && i <= x + 2 && j >= y - 2 && j <= y + 2)
                grid[i][j] = shape[i - x + 2][j - y + 2];
    return grid;
}

int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    if (n < m) {
        std::swap(n, m);
    }
    vector<long long> f(m + 2);
    f[1] = 1;
    for (const string& row : draw(n, m, x, y))
        for (int j = 0; j <= m; j++)
            f[j + 1] = row[j] == '*' ? 0 : f[j + 1] + f[j];
    cout << f[m + 1] << "\n";
}
