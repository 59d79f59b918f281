#include<iostream>
#include<cstring>
#include<cmath>
using namespace std;
int n,m,mx,my;
int qipan[30][30];
int zouguo[30][30];
long long zongshu=0;
void biaoji(int a,int b)
{
    if(a>0&&b>0)
    {
        qipan[a][b]=1;
    }
}
void sousuo(int a,int b)
{
    if(a>n||b>m) return;   //出界
    if(a==n&&b==m)
    {
        zongshu++;
        //cout<<"找到第"<<zongshu<<"条"<<endl;
        return;
    }
    if(qipan[a][b]==1) return;
    //zouguo[a][b]=1;
    sousuo(a+1,b);//向下
    sousuo(a,b+1);//向右
    //zouguo[a][b]=0;
}
int main()
{
    cin>>n>>m>>mx>>my;
    memset(qipan,0,sizeof(qipan));
    biaoji(mx,my);
    biaoji(mx-2,my-1);
    biaoji(mx-2,my+1);
    biaoji(mx-1,my-2);
    biaoji(mx-1,my+2);
    biaoji(mx+1,my-2);
    biaoji(mx+1,my+2);
    biaoji(mx+2,my-1);
    biaoji(mx+2,my+1);
    /*for(int i=0;i<=n;i++){
        for(int j=0;j<=m;j++)cout<<qipan[i][j];
        cout<<endl;
    }*/
    sousuo(0,0);
    cout<<zongshu<<endl;
    return 0;
}
