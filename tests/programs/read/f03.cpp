#include<iostream>
using namespace std;
int n,m,mx,my;
int zongshu=0;
int qipan[25][25];
int mx1[8]={1,1,2,2,-1,-1,-2,-2};
int my1[8]={2,-2,1,-1,2,-2,1,-1};
void zou(int x,int y)
{
    if(x==n&&y==m)
    {
        zongshu++;
        //cout<<"ok"<<endl;
        return;
    }
    if(x>n||y>m) return;
    if(qipan[x][y]==1) return;
    zou(x+1,y);//向下
    zou(x,y+1);//向右
}
int main()
{
    cin>>n>>m;
    cin>>mx>>my;
    for(int i=0;i<8;i++)
    {
        int xx=mx+mx1[i];
        int yy=my+my1[i];
        if(xx>=0&&yy>=0)
        qipan[xx][yy]=1;
    }
    zou(0,0);
    cout<<zongshu<<endl;
    return 0;
}
