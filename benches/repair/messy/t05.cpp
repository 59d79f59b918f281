#include<stdio.h>
#include<iostream>
#include<algorithm>
using namespace std;
int a[25][25];
int main()
{
    int n,m,x,y,i,j,k,flag=0;
    cin>>n>>m>>x>>y;
    n++;m++;
    for(i=0;i<=24;i++)
        for(j=0;j<=24;j++)
            a[i][j]=0;
    a[x][y]=-1;
    a[x+1][y+2]=-1;
    a[x+2][y+1]=-1;
    if(y>=2)a[x+1][y-2]=-1;
    if(y>=1)a[x+2][y-1]=-1;
    if(x>=1)a[x-1][y+2]=-1;
    if(x>=2)a[x-2][y+1]=-1;
    if(x>=1&&y>=2)a[x-1][y-2]=-1;
    if(x>=2&&y>=1)a[x-2][y-1]=-1;
    a[1][1]=1;
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=m;j++)
        {
            if(i==1&&j==1)continue;
            if(a[i][j]==-1)continue;
            if(a[i-1][j]==-1)
            {
                a[i][j]=a[i][j-1];
            }
            else if(a[i][j-1]==-1)
            {
                a[i][j]=a[i-1][j];
            }
            else
            {
                a[i][j]=a[i-1][j]+a[i][j-1];
            }
            //printf("%d ",a[i][j]);
        }
        //printf("\n");
    }
    cout<<a[m][n]<<endl;
    //system("pause");
    return 0;
}
