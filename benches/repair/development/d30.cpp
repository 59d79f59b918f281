#include<iostream>
#include<stdio.h>
using namespace std;
int a[30][30];
int b[30][30];
int main()
{
int n,m,x,y,i,j;
cin>>n>>m>>x>>y;
n=n+2;m=m+2;x=x+2;y=y+2;
b[x-2][y-1]=1;
b[x-2][y+1]=1;
b[x-1][y-2]=1;
b[x-1][y+2]=1;
b[x+1][y-2]=1;
b[x+1][y+2]=1;
b[x+2][y-1]=1;
b[x+2][y+1]==1;
for(i=2;i<=n;i++)
{
a[i][2]=1;
}
for(j=2;j<=m;j++)
{
a[2][j]=1;
}
for(i=3;i<=n;i++)
{
for(j=3;j<=m;j++)
{
a[i][j]=a[i-1][j]+a[i][j-1];
if(b[i][j]==1)a[i][j]=0;
}
}
cout<<"ans="<<a[n][m];
return 0;
}
