#include<iostream>
#include<algorithm>
using namespace std;
long long ditu[30][30];
bool pd[30][30];
short n,m,mx,my;
void dayin()
{
    for(int i=1;i<=n+1;i++){
        for(int j=1;j<=m+1;j++)cout<<pd[i][j]<<' ';
        cout<<'\n';}
}
int main()
{
    cin>>n>>m>>mx>>my;
    mx=mx+1;
    my=my+1;
    pd[mx][my]=1;
    pd[mx+1][my+2]=1;
    pd[mx+2][my+1]=1;
    pd[mx-1][my+2]=1;
    pd[mx+2][my-1]=1;
    pd[mx-1][my-1]=1;
    if(my>1)pd[mx+1][my-2]=1;
    if(mx>1){
        pd[mx-2][my+1]=1;
        pd[mx-2][my-1]=1;}
    dayin();
    ditu[0][1]=1;
    for(int i=1;i<=n+1;i++)
    {
        for(int j=1;j<=m+1;j++)
        {
            if(pd[i][j]==1)
            {ditu[i][j]=0;}
            else
            {ditu[i][j]=ditu[i-1][j]+ditu[i][j-1];}
        }
    }
    /*
    if(pd[n][m])cout<<0;
    else
    */
    cout<<ditu[n][m];
    return 0;
}
