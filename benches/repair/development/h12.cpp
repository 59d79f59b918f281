#include<iostream>
using namespace std;
long long a[35][35];
int main()
{
    int b1,b2,m1,m2;
    cin>>b1>>b2>>m1>>m2;
    b1+=5;b2+=5;m1+=5;m2+=5;
    a[m1][m2]=a[m1+1][m2+2]=a[m1+1][m2-2]=a[m1-1][m2+2]=a[m1-1][m2-2]=-1;
    a[m1+2][m2+1]=a[m1+2][m2-1]=a[m1-2][m2+1]=a[m1-2][m2-1]=-1;//马的控制点
    a[5][5]=1;
    for(int i=5;i<=b1;i++)
    {
        for(int j=5;j<=b2;j++)
        {
            if(i==5&&j==5) continue;
            if(a[i][j]==-1) continue;
            if(a[i-1][j]==-1) a[i][j]=a[i][j-1];
            else if(a[i][j-1]==-1) a[i][j]=a[i-1][j];
            else a[i][j]=a[i-1][j]+a[i][j-1];
        }
    }
    cout<<a[b1][b2];
    return 0;
}
