#include <iostream>
#include <cstdlib>
using namespace std;

unsigned long long num[25][25];
int block[25][25];

int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;

    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (abs((i - x) * (j - y)) == 2 || (i == x && j == y))
                block[i][j] = 1;

    for (int i = 0; i <= n; i++)
    {
        for (int j = 0; j <= m; j++)
        {
            if (i == 0 && j == 0)
                num[i][j] = 1;
            else if (i == 0)
                num[i][j] = num[i][j - 1];
            else if (j == 0)
                num[i][j] = num[i - 1][j];
            else if (block[i][j] == 1)
                num[i][j] = 0;
            else
                num[i][j] = num[i - 1][j] + num[i][j - 1];
        }
    }

    cout << num[n][m] << endl;
    return 0;
}
