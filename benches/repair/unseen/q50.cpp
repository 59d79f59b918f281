#include<iostream>
#include<cstdio>
#include<cstring>
#include<string>
#include<queue>
using namespace std;
struct dian
{
    int x,y;
}B,MA;
const int xx[9]={0,1,2,2,1,-1,-2,-2,-1};
const int yy[9]={0,2,1,-1,-2,-2,-1,1,2};
long long way[26][26];
int g[26][26];
//queue<dian> q;
void duru()
{
    cin>>B.x>>B.y;
    cin>>MA.y>>MA.x;
}
void kongzhi()
{
    for(int i=0;i<8;i++)
    {
        dian t;
        t.x=MA.x+xx[i];
        t.y=MA.y+yy[i];
        if(t.x>=0 && t.x<=B.x && t.y>=0 && t.y<=B.y)
            g[t.x][t.y]=1;
    }
}
void ditui()
{
    way[0][0]=1;
    for(int i=0;i<=B.x;i++)
        for(int j=0;j<=B.y;j++)
        {
            //往下和往右推
            if(!g[i+1][j]) way[i+1][j]+=way[i][j];
            if(!g[i][j+1]) way[i][j+1]+=way[i][j];
        }
}
int main()
{
    freopen("pawn.in","r",stdin);
    freopen("pawn.out","w",stdout);
    duru();
    kongzhi();
    ditui();
    cout<<way[B.x][B.y]<<endl;
    fclose(stdin);
    fclose(stdout);
    return 0;
}
