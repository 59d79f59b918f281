#include<iostream>
#include<stdio.h>
using namespace std;
int lujing[50][50];
int z[50][50];
int main()
{
    int n,m,x,y,i,j,flag,num;
    cin>>m>>n>>x>>y;
    for(i=0;i<=n;i++)
    for(j=0;j<=m;j++)
    {
        if((i==x&&j==y)
        ||(i==x-1&&j==y-2)||(i==x-1&&j==y+2)
        ||(i==x+1&&j==y-2)||(i==x+1&&j==y+2)
        ||(i==x-2&&j==y-1)||(i==x-2&&j==y+1)
        ||(i==x+2&&j==y+1))
        z[i][j]=1;
    }
    flag=0;
    for(i=0;i<=n;i++)   //第一列
    {
        if(z[i][0]==1) flag=1;
        if(flag==0)
        lujing[i][0]=1;
        else
        lujing[i][0]=0;
    }

    for(j=0;j<=m;j++)   //第一行
    {
        if(z[0][j]==1) flag=1;
        if(flag==0)
        lujing[0][j]=1;
        else
        lujing[0][j]=0;
    }
    for(i=1;i<=n;i++)
    for(j=1;j<=m;j++)
    {
        lujing[i][j]=lujing[i-1][j]+lujing[i][j-1];
        if(z[i][j]=1)
        {
            lujing[i][j]=0;
        }
        //printf("%d %d %d\n",i,j,lujing[i][j]);
    }
    //num=lujing[n-1][m]+lujing[n][m-1];
    cout<<lujing[n][m]<<endl;
    return 0;
}
