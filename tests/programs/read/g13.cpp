#include<iostream>
#include<iomanip>
using namespace std;
double f[30][30];
int b[30][30];
int main()
{
int n,m,x,y,i,j,k;
cin>>n>>m>>x>>y;
n=n+1;m=m+1;
x=x+1;y=y+1;
for(i=1;i<=n;i++)
for(j=1;j<=m;j++)
{
b[i][j]=1;//1表示能走
if(i==x&&j==y)b[i][j]=0;
if((i==x-1||i==x+1)&&(j==y-2||j==y+2))b[i][j]=0;
if((i==x-2||i==x+2)&&(j==y-1||j==y+1))b[i][j]=0;
}
f[0][1]=1;
for(i=1;i<=n;i++)
for(j=1;j<=m;j++)
f[i][j]=(f[i-1][j]+f[i][j-1])*b[i][j];
cout<<f[n][m]<<endl;
return 0;
}
