#include <iostream>
#include <iomanip>
using namespace std;
long long  qp[20][20];
int n , m , x , y;
void  qu( int a , int b )
{
    if( a>=0 && a<=n && b>=0 && b<=m )  qp[a][b] = 0;
}
int main( )
{
    int ans , k = 0;
    cin >> n >> m >> x >> y;
    //先全部当成能走
    for( int i=0 ; i<=n ; i++ )
        for( int j=0 ; j<=m ; j++ )
            qp[i][j] = 1;
    qu( x , y );
    qu( x+2 , y+1 );
    qu( x+1 , y+2 );
    qu( x-1 , y+2 );
    qu( x-2 , y+1 );
    qu( x-2 , y-1 );
    qu( x-1 , y-2 );
    qu( x+1 , y-2 );
    qu( x+2 , y-1 );
    for( int i=0 ; i<=n ; i++ )
    {
        for( int j=0 ; j<=m ; j++ )
        {
            if( qp[i][j]==0 )  continue;
            if( i==0 && j==0 )  continue;
            if( i==0 )
                qp[i][j] = qp[i][j-1];
            else if( j==0 )
                qp[i][j] = qp[i-1][j];
            else
                qp[i][j] = qp[i-1][j] + qp[i][j-1];
        }
    }
    for( int i=0 ; i<=n ; i++ )
    {
        for( int j=0 ; j<=m ; j++ )
            cout << qp[i][j] << " ";
        cout << endl;
    }
    ans = qp[n][m];
    cout << ans << endl;
    return 0;
}
