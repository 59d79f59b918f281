#include <iostream>
using namespace std;
#define ID(a,b) ((a)*(m+1)+(b))
unsigned int f[1000];
bool stop[1000];
int n,m,x,y;
int tx[]={0,1,2,-1,-2,1,2,-1,-2};
int ty[]={0,2,1,2,1,-2,-1,-2,-1};
int main()
{
    cin >> n >> m >> x >> y;
    for (int k = 0; k < 9; k++)
    {
        int a = x + tx[k], b = y + ty[k];
        if (a >= 0 && b >= 0 && a < n && b < m)
            stop[ID(a,b)] = true;
    }
    f[0] = 1;
    // 二维压一维
    for (int p = 1; p <= ID(n,m); p++)
    {
        if (stop[p]) continue;
        if (p % (m + 1)) f[p] += f[p - 1];
        if (p > m + 1) f[p] += f[p - m - 1];
    }
    cout << f[ID(n,m)] << endl;
    return 0;
}
