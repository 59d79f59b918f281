#include <iostream>
#include <cstdint>
using namespace std;
int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    int64_t lu[21][21];
    lu[0][0] = 1;
    for (int i = 0; i <= n; i++)
    {
        for (int j = 0; j <= m; j++)
        {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d == 0 || d == 5)
            {
                lu[i][j] = 0;
                continue;
            }
            if (i > 0) lu[i][j] += lu[i - 1][j];
            if (j > 0) lu[i][j] += lu[i][j - 1];
        }
    }
    cout << "路径条数：" << lu[n][m] << endl;
    return 0;
}
