#include <bits/stdc++.h>
using namespace std;
//ifstream fin("grid.in");
//ofstream fout("grid.out");
const int NMAX = 1000;
const int MOD = 1e9;
char a[NMAX + 2][NMAX + 2];
int d[NMAX + 2][NMAX + 2];
int n, i, j;
int main()
{
    cin >> n;
    for(i = 1; i <= n; i++)
        scanf("%s", a[i] + 1);
    if(n == 1)
    {
        cout << 1;
        return 0;
    }
    if(a[1][1] == '*' || a[n][n] == '*')
    {
        cout << 0;
        return 0;
    }
    d[1][0] = 1;
    for(i = 1; i <= n; i++)
        for(j = 1; j <= n; j++)
            if(a[i][j] == '.')
                d[i][j] = (d[i - 1][j] + d[i][j - 1]) % MOD;
    cout << d[n][n];
    return 0;
}
