#include <iostream>
#include <cstdlib>
#include <cstring>
using namespace std;
struct dian{
    int x,y;
}B,C;
unsigned long long dp[22][22];
bool flag;
int juli(int i,int j)
{
    return abs(i-C.x)+abs(j-C.y);
}
bool check(int i,int j)   // 会不会被马吃
{
    if( juli(i,j)==0 ) return true;
    if( juli(i,j)==3 ) return true;
    return false;
}
int main()
{
    cin >> B.x >> B.y >> C.x >> C.y;
    memset(dp,0,sizeof dp);
    for (int i=0; i<=B.x; i++)
    {
        for (int j=0; j<=B.y; j++)
        {
            if(i==0 && j==0){
                dp[i][j]=1;
            }
            else if(check(i,j)){
                dp[i][j]=0;
                cout<<i<<" "<<j<<endl;
            }
            else if(i==0){
                dp[i][j]=dp[i][j-1];
            }
            else if(j==0){
                dp[i][j]=dp[i-1][j];
            }
            else{
                dp[i][j]=dp[i-1][j] + dp[i][j-1];
            }
        }
    }
    cout << dp[B.x][B.y] << endl;
    //system("pause");
    return 0;
}
