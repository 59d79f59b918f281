/*****************************
 * 题目：P1002 过河卒
 * 算法：递推
 * 状态：WA #3 #4
 *****************************/
#include <iostream>
#include <cstring>

using std::cin;
using std::cout;
using std::endl;

const int SIZE = 20 + 5;
const int OFFSET = 2;

int  g_count[SIZE + OFFSET][SIZE + OFFSET];
bool g_guard[SIZE + OFFSET][SIZE + OFFSET];

void Guard(int x, int y)
{
    g_guard[x + OFFSET][y + OFFSET] = true;
}

bool IsGuarded(int x, int y)
{
    return g_guard[x + OFFSET][y + OFFSET];
}

int main()
{
    int targetX = 0, targetY = 0, horseX = 0, horseY = 0;
    cin >> targetX >> targetY >> horseX >> horseY;
    std::memset(g_count, 0, sizeof(g_count));

    Guard(horseX, horseY);
    Guard(horseX - 2, horseY - 1);  Guard(horseX - 2, horseY + 1);
    Guard(horseX - 1, horseY - 2);  Guard(horseX - 1, horseY + 2);
    Guard(horseX + 1, horseY - 2);  Guard(horseX + 1, horseY + 2);
    Guard(horseX + 2, horseY - 1);  Guard(horseX + 2, horseY + 1);

    for (int i = 0; i <= targetX && !IsGuarded(i, 0); i++)
        g_count[i][0] = 1;
    for (int j = 0; j <= targetY && !IsGuarded(0, j); j++)
        g_count[0][j] = 1;

    for (int i = 1; i <= targetX; i++)
    {
        for (int j = 1; j <= targetY; j++)
        {
            if (!IsGuarded(i - 1, j)) g_count[i][j] += g_count[i - 1][j];
            if (!IsGuarded(i, j - 1)) g_count[i][j] += g_count[i][j - 1];
        }
    }

    cout << g_count[targetX][targetY] << endl;
    return 0;
}
