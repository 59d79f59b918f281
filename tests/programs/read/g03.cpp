#include<iostream>
using namespace std;
int n,m,mx,my;
long long zongshu=0;
int qipan[30][30],vis[30][30];
int dx[8]={1,1,-1,-1,2,2,-2,-2};
int dy[8]={2,-2,2,-2,1,-1,1,-1};
void sou(int a,int b)
{
    if(a==n&&b==m){zongshu++;return;}
    if(a>n||b>m) return;
    if(qipan[a][b]==1) return;
    //vis[a][b]=1;
    sou(a+1,b);//往下
    sou(a,b+1);//往右
    //vis[a][b]=0;
}
int main()
{
    cin>>n>>m>>mx>>my;
    qipan[mx][my]=1;
    for(int i=0;i<8;i++)
    {
    int p=mx+dx[i],q=my+dy[i];
    if(p>=0&&q>=0)
    qipan[p][q]=1;
    }
    sou(0,0);
    cout<<zongshu<<endl;
}
