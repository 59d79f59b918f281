#include <iostream>
using namespace std;
long  s[30][30] ;
int  t[30][30] ;
int main ( )
{
    int n , m , x , y ;
    int i , j ;
    cin >> n >> m >> y >> x ;
    n += 2 ; m += 2 ;
    x += 2 ; y += 2 ;
    t[x][y] = 1 ;
    t[x-2][y-1] = t[x-2][y+1] = 1 ;
    t[x+2][y-1] = t[x+2][y+1] = 1 ;
    t[x-1][y-2] = t[x-1][y+2] = 1 ;
    t[x+1][y-2] = t[x+1][y+2] = 1 ;
    for ( i = 2 ; i <= n ; i ++ )
    {
        for ( j = 2 ; j <= m ; j ++ )
        {
            if ( i == 2 || j == 2 )
            {
                s[i][j] = 1 ;
            }
            else if ( t[i][j] == 1 )
            {
                s[i][j] = 0 ;
            }
            else
            {
                s[i][j] = s[i-1][j] + s[i][j-1] ;
            }
        }
    }
    cout << s[n][m] << endl ;
    return 0 ;
}
