#include <iostream>
#include <cstdlib>
using namespace std;

long long **newBoard(int r, int c)
{
    long long **p = new long long *[r];
    for (int i = 0; i < r; i++)
    {
        p[i] = new long long[c];
        for (int j = 0; j < c; j++)
            p[i][j] = 1;
    }
    return p;
}

void freeBoard(long long **p, int r)
{
    for (int i = 0; i < r; i++)
        delete[] p[i];
    delete[] p;
}

int main()
{
    int row, col, hr, hc;
    cin >> row >> col >> hr >> hc;
    row++;
    col++;
    long long **p = newBoard(row, col);
    int off[4] = {-2, -1, 1, 2};
    p[hr][hc] = 0;
    for (int a = 0; a < 4; a++)
        for (int b = 0; b < 4; b++)
        {
            if (abs(off[a]) == abs(off[b]))
                continue;
            int r = hr + off[a], c = hc + off[b];
            if (r >= 0 && r < row && c >= 0 && c < col)
                p[r][c] = 0;
        }
    for (int i = 1; i < row; i++)
        if (p[i - 1][0] == 0)
            p[i][0] = 0;
    for (int i = 1; i < row; i++)
        for (int j = 1; j < col; j++)
            if (p[i][j])
                p[i][j] = p[i - 1][j] + p[i][j - 1];
    cout << p[row - 1][col - 1] << endl;
    // freeBoard(p, row);
    return 0;
}
