#include <iostream>
#include <string>
#include <cmath>
using namespace std;
long long lu[50][50];
int zhangai[50][50];
int main()
{
    int bx, by, mx, my;
    int flag = 0;
    cin >> bx >> mx >> by >> my;
    for (int i = 0; i <= bx; i++)
    {
        for (int j = 0; j <= by; j++)
        {
            if (abs(i - mx) == 1 && abs(j - my) == 2) zhangai[i][j] = 1;
            if (abs(i - mx) == 2 && abs(j - my) == 1) zhangai[i][j] = 1;
            if (i == mx && j == my) zhangai[i][j] = 1;
        }
    }
    for (int i = 0; i <= bx; i++)
    {
        for (int j = 0; j <= by; j++)
        {
            if (zhangai[i][j] = 1)
                lu[i][j] = 0;
            else if (i == 0 && j == 0)
                lu[i][j] = 1;
            else if (i == 0)
                lu[i][j] = lu[i][j - 1];
            else if (j == 0)
                lu[i][j] = lu[i - 1][j];
            else
                lu[i][j] = lu[i - 1][j] + lu[i][j - 1];
        }
    }
    cout << lu[bx][by] << endl;
    return 0;
}
