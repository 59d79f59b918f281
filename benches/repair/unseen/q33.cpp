#include <iostream>
#include <cstdio>
#include <cmath>
#include <algorithm>
using namespace std;
unsigned int fangan[101][101];
int n , m , x , y;
int panduan(int i , int j)
{
    if(i == x && j == y) return 0;
    else if(i == x - 2 && j == y - 1) return 0;
    else if(i == x - 2 && j == y + 1) return 0;
    else if(i == x - 1 && j == y - 2) return 0;
    else if(i == x - 1 && j == y + 2) return 0;
    else if(i == x + 1 && j == y - 1) return 0;
    else if(i == x + 1 && j == y + 2) return 0;
    else if(i == x + 2 && j == y - 1) return 0;
    else if(i == x + 2 && j == y + 1) return 0;
    else return 1;
}
int main()
{
    freopen("zu.in" , "r" , stdin);
    freopen("zu.out" , "w" , stdout);
    int i , j , s = 0;
    cin >> n >> m >> x >> y;
    for(i = 0 ; i <= n ; i ++)
    {
        for(j = 0 ; j <= m ; j ++)
        {
            if(panduan(i , j) == 0)
            {
                fangan[i][j] = 0;//不能走
            }
            else if(i == 0 && j == 0)
            {
                fangan[i][j] = 1;
            }
            else if(i == 0)
            {
                fangan[i][j] = 1;
            }
            else if(j == 0)
            {
                fangan[i][j] = fangan[i - 1][j];
            }
            else
            {
                fangan[i][j] = fangan[i - 1][j] + fangan[i][j - 1];
            }
        }
    }
    cout << fangan[n][m] << endl;
    //fclose(stdin);
    //fclose(stdout);
    return 0;
}
