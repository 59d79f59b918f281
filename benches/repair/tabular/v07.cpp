#include<iostream>
#include<cstring>
using namespace std;
long long lujing[30][30];
bool ma[30][30];
int zx,zy,mx,my;
void biaoji(int x,int y)
{
    if(x<1||y<1) return;
    ma[x][y]=true;
}
int main()
{
    cin>>zx>>zy>>mx>>my;
    zx++;zy++;
    biaoji(mx,my);
    biaoji(mx+1,my+2);biaoji(mx+1,my-2);
    biaoji(mx-1,my+2);biaoji(mx-1,my-2);
    biaoji(mx+2,my+1);biaoji(mx+2,my-1);
    biaoji(mx-2,my+1);biaoji(mx-2,my-1);
    lujing[1][1]=1;
    for(int i=1;i<=zx;i++)
    for(int j=1;j<=zy;j++)
    {
        if(ma[i][j]) continue;
        lujing[i][j]=lujing[i-1][j]+lujing[i][j-1];
    }
    cout<<lujing[zx][zy]<<endl;
}
