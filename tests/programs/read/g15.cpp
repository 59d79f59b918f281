#include<iostream>
using namespace std;
long long a[21][21];
bool c[21][21];
int n,m,x,y;
void fang(int i,int j)
{
    if(i<0||i>20) return;
    c[i][j]=true;
}
int main()
{
    cin>>n>>m>>x>>y;
    fang(x,y);
    fang(x+2,y+1); fang(x+2,y-1);
    fang(x-2,y+1); fang(x-2,y-1);
    fang(x+1,y+2); fang(x+1,y-2);
    fang(x-1,y+2); fang(x-1,y-2);
    for(int i=0;i<=n;i++)
     for(int j=0;j<=m;j++)
      {
        if(i==0&&j==0) a[i][j]=1;
        else if(c[i][j]) a[i][j]=0;
        else if(i==0) a[i][j]=a[i][j-1];
        else if(j==0) a[i][j]=a[i-1][j];
        else a[i][j]=a[i-1][j]+a[i][j-1];
      }
    cout<<a[n][m];
    return 0;
}
