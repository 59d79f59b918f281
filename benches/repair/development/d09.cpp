#include <iostream>
#include <cstdlib>
using namespace std;

struct Point
{
    int x;
    int y;
};
Point B, H;
double road[22][22];

bool isControl(int i, int j)
{
    if (i == H.x && j == H.y)
        return true;
    if (abs(i - H.x) + abs(j - H.y) == 3)
        return true;
    return false;
}

int main()
{
    cin >> B.x >> B.y >> H.x >> H.y;
    road[0][0] = 1;
    for (int i = 0; i <= B.x; i++)
    {
        for (int j = 0; j <= B.y; j++)
        {
            if (isControl(i, j))
                continue;
            if (i > 0)
                road[i][j] += road[i - 1][j];
            if (j > 0)
                road[i][j] += road[i][j - 1];
        }
    }
    cout << road[B.x][B.y] << endl;
    return 0;
}
