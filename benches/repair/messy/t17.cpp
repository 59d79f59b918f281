#include<iostream>
#include<string.h>
using namespace std;
long long board[21][21];
int n,m,hx,hy;
void chushihua()
{
    for(int i=0;i<21;i++)
    {
        for(int j=0;j<21;j++)
        {
            board[i][j]=1;
        }
    }
}
void ma()
{
    board[hx][hy]=0;
    board[hx+2][hy+1]=0;  //P1
    board[hx+1][hy+2]=0;  //P2
    board[hx-1][hy+2]=0;  //P3
    board[hx-2][hy+1]=0;  //P4
    board[hx-2][hy-1]=0;  //P5
    board[hx-1][hy-2]=0;  //P6
    board[hx+1][hy-2]=0;  //P7
    board[hx+2][hy-1]=0;  //P8
}
int main()
{
    cin>>n>>m>>hx>>hy;
    chushihua();
    ma();
    int i,j;
    for(i=0;i<=n;i++)
    {
        for(j=0;j<=m;j++)
        {
            if(board[i][j]==0) continue;
            if(i==0&&j==0) continue;
            if(i==0)
                board[i][j]=board[i][j-1];
            else if(j==0)
                board[i][j]=board[i][j];
            else
                board[i][j]=board[i-1][j]+board[i][j-1];
        }
    }
    cout<<board[n][m]<<endl;
    return 0;
}
