#include "iostream"
#include "cstdio"
using namespace std;
struct dian
{
	int x;
	int y;
}B,M,kz[10];
int qi[26][26];
int main()
{
	int i , j , k ;
	cin >> B.x >> M.x >> B.y >> M.y ;
	kz[0].x = M.x ;     kz[0].y = M.y ;
	kz[1].x = M.x + 2 ; kz[1].y = M.y + 1 ;
	kz[2].x = M.x + 1 ; kz[2].y = M.y + 2 ;
	kz[3].x = M.x - 1 ; kz[3].y = M.y + 2 ;
	kz[4].x = M.x - 2 ; kz[4].y = M.y + 1 ;
	kz[5].x = M.x - 2 ; kz[5].y = M.y - 1 ;
	kz[6].x = M.x - 1 ; kz[6].y = M.x - 2 ;
	kz[7].x = M.x + 1 ; kz[7].y = M.y - 2 ;
	kz[8].x = M.x + 2 ; kz[8].y = M.y - 1 ;
	for ( i = 0 ; i <= B.x ; i ++ )
	{
		for ( j = 0 ; j <= B.y ; j ++ )
		{
			bool neng = true ;
			for ( k = 0 ; k <= 8 ; k ++ )
			{
				if ( kz[k].x == i && kz[k].y == j )
					neng = false ;
			}
			if ( neng == false )
			{
				qi[i][j] = 0 ;
			}
			else if ( i == 0 || j == 0 )
			{
				qi[i][j] = 1 ;  //边上只有一种走法
			}
			else
			{
				qi[i][j] = qi[i-1][j] + qi[i][j-1] ;
			}
		}
	}
	cout << qi[B.x][B.y] << endl ;
	return 0 ;
}
