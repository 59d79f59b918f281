#include<iostream>
using namespace std;
long long mem[25][25];
int book[25][25];
int n,m,x,y;
int nx[8][2]={{2,1},{2,-1},{-2,1},{-2,-1},{1,2},{1,-2},{-1,2},{-1,-2}};
void horse()
{
    book[x][y]=1;
    for(int k=0;k<8;k++)
    {
        int tx=x+nx[k][0];
        int ty=y+nx[k][1];
        if(tx<0||ty<0||tx>n||ty>m)
            break;
        book[tx][ty]=1;
    }
}
long long f(int i,int j)
{
    if(i>n||j>m) return 0;
    if(book[i][j]) return 0;
    if(i==n||j==m) return 1;
    if(mem[i][j]) return mem[i][j];
    return mem[i][j]=f(i+1,j)+f(i,j+1);
}
int main()
{
    int x,y;
    cin>>n>>m>>x>>y;
    horse();
    cout<<f(0,0)<<endl;
    return 0;
}
