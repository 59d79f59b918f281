#include<iostream>
using namespace std;
int a[100][100];
int main()
{
int n,m,x,y;
int i,j;
int b,c,d;
cout<<"请输入B点和马的坐标:";
cin>>n>>m>>x>>y;
a[x][y]=-1;
if(x-2>=0&&y-1>=0)
a[x-2][y-1]=-1;
if(x-2>=0)
a[x-2][y+1]=-1;
if(x-1>=0&&y-2>=0)
a[x-1][y-2]=-1;
if(x-1>=0)
a[x-1][y+2]=-1;
if(y-2>=0)
a[x+1][y-2]=-1;
if(y-1>=0)
a[x+2][y-1]=-1;
a[x+1][y+2]=-1;
a[x+2][y+2]=-1;
a[0][0]=1;
for(i=0;i<=n;i++)
{
for(j=0;j<=m;j++)
{
if(a[i][j]!=-1)
{
if(i>0)
{
if(a[i-1][j]!=-1)
a[i][j]=a[i][j]+a[i-1][j];
}
if(j>0)
{
if(a[i][j-1]!=-1)
a[i][j]=a[i][j]+a[i][j-1];
}
}
}
}
//cout<<a[1][1]<<endl;
//cout<<a[2][2]<<endl;
cout<<a[n][m];
//system("pause");
return 0;
}
