#include <iostream>
using namespace std;
int main()
{
    int a,b,c,d;
    int e=0;
    int ditu[20][20];
    int ma[30][30]={0};
    //cout<<"请输入B点和马的坐标：";
    cin>>a>>b>>c>>d;
    c=c+2;d=d+2;
    ma[c][d]=1;
    ma[c+1][d+2]=1;
    ma[c+2][d+1]=1;
    ma[c+2][d-1]=1;
    ma[c+1][d-2]=1;
    ma[c-1][d-2]=1;
    ma[c-2][d-1]=1;
    ma[c-2][d+1]=1;
    ma[c-1][d+2]=1;
    int i=0;
    while(i<=a)
    {
        int j=0;
        while(j<=b)
        {
            if(ma[i+2][j+2]==1)
            {
                ditu[i][j]=0;
            }
            else if(i==0&&j==0)
            {
                ditu[i][j]=1;
            }
            else if(i==0)
            {
                ditu[i][j]=ditu[i][j-1];
            }
            else if(j==0)
            {
                ditu[i][j]=ditu[i-1][j];
            }
            else
            {
                ditu[i][j]=ditu[i-1][j]+ditu[i][j-1];
            }
            j++;
        }
        i++;
    }
    cout<<"一共有"<<ditu[a][b]<<"条路"<<endl;
    return 0;
}
