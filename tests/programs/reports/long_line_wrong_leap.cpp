#include <iostream>
using namespace std;
long long fangan[25][25];
int main()
{
    int n, m, ma_x, ma_y;
    cin >> n >> m >> ma_x >> ma_y;
    fangan[0][0] = 1;
    for (int i = 0; i <= n; i++)
    {
        for (int j = 0; j <= m; j++)
        {
            if ((i == ma_x && j == ma_y) || (i == ma_x + 1 && j == ma_y + 2) || (i == ma_x + 1 && j == ma_y - 2) || (i == ma_x - 1 && j == ma_y + 2) || (i == ma_x - 1 && j == ma_y - 2) || (i == ma_x + 2 && j == ma_y + 1) || (i == ma_x + 2 && j == ma_y - 1) || (i == ma_x - 2 && j == ma_y + 1) || (i == ma_x - 2 && j == ma_y + 1))
                continue;
            if (i > 0) fangan[i][j] += fangan[i - 1][j];
            if (j > 0) fangan[i][j] += fangan[i][j - 1];
        }
    }
    cout << fangan[n][m] << endl;
    return 0;
}
