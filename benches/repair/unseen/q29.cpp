#include<iostream>
#include<iomanip>
#include<string>
using namespace std;
struct dian
{
    int x;
    int y;
}B,ma,kz[10];
double tiaoshu[32][32];
int zou[32][32];
int yd[8][2]={{1,2},{2,1},{-1,2},{2,-1},{1,-2},{-2,1},{-1,-2},{-2,-1}};
int geshu=0;
void shuru()
{
    cin>>B.x>>ma.x>>B.y>>ma.y;
}
void chuli()
{
    kz[geshu++]=ma;
    for(int i=0;i<7;i++)
    {
        dian t;
        t.x=ma.x+yd[i][0];
        t.y=ma.y+yd[i][1];
        if(t.x<0 || t.y<0) continue;
        kz[geshu++]=t;
    }
    for(int i=0;i<geshu;i++)
        zou[kz[i].x][kz[i].y]=1;
    cout<<geshu<<endl;
}
void ditui()
{
    tiaoshu[0][0]=1;
    for(int i=0;i<=B.x;i++)
    {
        for(int j=0;j<=B.y;j++)
        {
            if(zou[i][j]) continue;
            if(i!=0) tiaoshu[i][j]+=tiaoshu[i-1][j];
            if(j!=0) tiaoshu[i][j]+=tiaoshu[i][j-1];
        }
    }
}
int main()
{
    shuru();
    chuli();
    ditui();
    //cout<<zou[1][2]<<endl;
    cout<<tiaoshu[B.x][B.y]<<endl;
    return 0;
}
