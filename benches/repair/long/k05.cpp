#include <iostream>
#include <iomanip>
#include <string>
using namespace std;
char Map[24][24];
unsigned long long Way[24][24];
int End_x , End_y , Horse_x , Horse_y ;
string useless ;
bool In_Map ( int x , int y )
{
    if ( x >= 1 && x <= End_x && y >= 1 && y <= End_y ) return true ;
    else return false ;
}
void Put ( int x , int y )
{
    if ( In_Map ( x , y ) == true ) Map[x][y] = '#' ;
}
void Show ( )
{
    for ( int i = 1 ; i <= End_x ; i ++ )
    {
        for ( int j = 1 ; j <= End_y ; j ++ ) cout << setw(3) << Map[i][j] ;
        cout << endl ;
    }
}
int main ( )
{
    cin >> End_x >> End_y >> Horse_x >> Horse_y ;
    End_x ++ ; End_y ++ ;
    Horse_x ++ ; Horse_y ++ ;
    for ( int i = 0 ; i < 24 ; i ++ )
        for ( int j = 0 ; j < 24 ; j ++ )
            Map[i][j] = '.' ;
    Map[Horse_x][Horse_y] = 'M' ;
    if ( In_Map ( Horse_x , Horse_y ) )
    {
        Put ( Horse_x + 1 , Horse_y + 2 ) ;
        Put ( Horse_x + 1 , Horse_y - 2 ) ;
        Put ( Horse_x - 1 , Horse_y + 2 ) ;
        Put ( Horse_x - 1 , Horse_y - 2 ) ;
        Put ( Horse_x + 2 , Horse_y + 1 ) ;
        Put ( Horse_x + 2 , Horse_y - 1 ) ;
        Put ( Horse_x - 2 , Horse_y + 1 ) ;
        Put ( Horse_x - 2 , Horse_y - 1 ) ;
    }
    Map[1][1] = 'A' ;
    Map[End_x][End_y] = 'B' ;
    for ( int i = 1 ; i <= End_x ; i ++ )
    {
        for ( int j = 1 ; j <= End_y ; j ++ )
        {
            if ( Map[i][j] == 'A' )
                Way[i][j] = 1 ;
            else if ( Map[i][j] == '#' )
                Way[i][j] = 0 ;
            else
                Way[i][j] = Way[i-1][j] + Way[i][j-1] ;
        }
    }
    // Show ( ) ;
    cout << Way[End_x][End_y] << endl ;
    return 0 ;
}
