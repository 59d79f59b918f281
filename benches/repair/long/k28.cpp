// ConsoleApplication3.cpp : 此文件包含 "main" 函数。程序执行将在此处开始并结束。
//

#include <iostream>
using namespace std;

long long** NewTable(int r, int c)
{
    long long** p = new long long* [r];
    for (int i = 0; i < r; i++)
    {
        p[i] = new long long[c];
        for (int j = 0; j < c; j++)
            p[i][j] = 1;
    }
    return p;
}

void SetZero(long long** p, int r, int c, int i, int j)
{
    if (i < 0 || i >= r) return;
    if (j < 0 || j >= c) return;
    p[i][j] = 0;
    //在边上的话 这一条都不能走了
    if (i == 0 || i == r - 1)
        for (int k = j; k < c; k++) p[i][k] = 0;
    if (j == 0)
        for (int k = 0; k < r; k++) p[k][j] = 0;
}

int main()
{
    int n, m, hx, hy;
    bool found = false;
    cin >> n >> m >> hx >> hy;
    int R = n + 1, C = m + 1;
    long long** p = NewTable(R, C);
    SetZero(p, R, C, hx, hy);
    SetZero(p, R, C, hx - 2, hy - 1);
    SetZero(p, R, C, hx - 2, hy + 1);
    SetZero(p, R, C, hx - 1, hy - 2);
    SetZero(p, R, C, hx - 1, hy + 2);
    SetZero(p, R, C, hx + 1, hy - 2);
    SetZero(p, R, C, hx + 1, hy + 2);
    SetZero(p, R, C, hx + 2, hy - 1);
    SetZero(p, R, C, hx + 2, hy + 1);
    for (int i = 1; i < R; i++)
    {
        for (int j = 1; j < C; j++)
        {
            if (p[i][j] != 0)
            {
                int up = p[i - 1][j];
                int left = p[i][j - 1];
                p[i][j] = (long long)up + left;
            }
        }
    }
    cout << p[n][m] << endl;
    for (int i = 0; i < R; i++)
        delete[] p[i];
    delete[] p;
}

// 运行程序: Ctrl + F5 或调试 >“开始执行(不调试)”菜单
