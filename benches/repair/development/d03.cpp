#include <stdio.h>
#include <iostream>
using namespace std;

int bx, by, hx, hy;
int sum = 0;
int mp[30][30];

bool judge(int x, int y)
{
    if (x == hx && y == hy) return false;
    if (x == hx + 1 && y == hy + 2) return false;
    if (x == hx + 2 && y == hy + 1) return false;
    if (x == hx + 2 && y == hy - 1) return false;
    if (x == hx + 1 && y == hy - 2) return false;
    if (x == hx - 1 && y == hy - 2) return false;
    if (x == hx - 2 && y == hy - 1) return false;
    if (x == hx - 2 && y == hy + 1) return false;
    if (x == hx - 1 && y == hy + 2) return false;
    return true;
}

void dfs(int x, int y)
{
    if (x == bx && y == by)
    {
        sum++;
        return;
    }
    if (x > bx || y > by) return;
    if (!judge(x, y)) return;
    //mp[x][y]=1;
    dfs(x + 1, y);
    dfs(x, y + 1);
    //mp[x][y]=0;
}

int main()
{
    scanf("%d%d%d%d", &bx, &by, &hx, &hy);
    dfs(0, 0);
    printf("%d", sum);
    return 0;
}
