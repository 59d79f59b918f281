#include<iostream>
#include<cstring>
using namespace std;
int n,m,p,q;
long long jy[25][25];
int vis[25][25];
int d[8][2]={{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int search(int x,int y)
{
    if(x<0||y<0)
        return 0;
    if(x==0&&y==0)
        return 1;
    if(vis[x][y]==1)
        return 0;
    if(jy[x][y]!=0)
        return jy[x][y];
    jy[x][y]=search(x-1,y)+search(x,y-1);
    return jy[x][y];
}
int main()
{
    cin>>n>>m>>p>>q;
    memset(jy,0,sizeof jy);
    vis[p][q]=1;
    for(int k=0;k<8;k++)
    {
        int tx=p+d[k][0];
        int ty=q+d[k][1];
        if(tx<0||ty<0||tx>n||ty>m)
            break;
        vis[tx][ty]=1;
    }
    cout<<search(n,m)<<endl;
    return 0;
}
