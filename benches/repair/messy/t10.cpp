#include<cstdio>
#include<cstring>
#include<iostream>
using namespace std;
int n,m,p,q,tot;
int jy[40][40];
bool no[40][40];
int sou(int x,int y)
{
    if(x==n&&y==m) return 1;
    if(x>=n+1||y>=m+1) return 0;
    if(no[x][y]) return 0;
    if(jy[x][y]!=-1) return jy[x][y];
    int r=0,d=0;
    d=sou(x+1,y);
    r=sou(x,y+1);
    tot++;
    return d+r;
}
void fang(int x,int y)
{
    if(x<0) return;
    if(y<0) return;
    no[x][y]=true;
}
/*
void dfs(int x,int y)
{
    if(x==n&&y==m){tot++;return;}
    if(!no[x+1][y]) dfs(x+1,y);
    if(!no[x][y+1]) dfs(x,y+1);
}
*/
int main()
{
    scanf("%d%d%d%d",&n,&m,&p,&q);
    memset(jy,-1,sizeof(jy));
    memset(no,false,sizeof(no));
    fang(p-2,q-1);
    fang(p-2,q+1);
    fang(p-1,q-2);
    fang(p-1,q+2);
    fang(p+1,q-2);
    fang(p+1,q+2);
    fang(p+2,q-1);
    fang(p+2,q+1);
    cout<<sou(0,0)<<endl;
    return 0;
}
