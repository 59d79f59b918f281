#include<iostream>
using namespace std;
int n,m,mx,my;
int zongshu=0;
int book[30][30];
int lu[100][2],bu;
bool chi(int x,int y)//会不会被马吃
{
    if(x==mx&&y==my)return true;
    if(x==mx+1&&y==my+2)return true;
    if(x==mx+1&&y==my-2)return true;
    if(x==mx-1&&y==my+2)return true;
    if(x==mx-1&&y==my-2)return true;
    if(x==mx+2&&y==my+1)return true;
    if(x==mx+2&&y==my-1)return true;
    if(x==mx-2&&y==my+1)return true;
    if(x==mx-2&&y==my-1)return true;
    return false;
}
void dfs(int x,int y)
{
    //cout<<x<<","<<y<<endl;
    if(x>n||y>m)
    {
        return;
    }
    if(x==n&&y==m)
    {
        zongshu++;//找到一条
        return;
    }
    if(chi(x,y))
    {
        return;
    }
    //book[x][y]=1;
    dfs(x+1,y);//向下
    dfs(x,y+1);//向右
    //book[x][y]=0;
}
int main()
{
    cin>>n>>m;
    cin>>mx>>my;
    dfs(0,0);
    cout<<zongshu<<endl;
    return 0;
}
