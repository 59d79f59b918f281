#include<iostream>
#include<cstring>
#include<cmath>
using namespace std;
long long a[30][30];
int n,m,x,y,i,j,k;
void fang(int p,int q)
{
if(p<0||q<0)return;
a[p][q]=-1;
}
int main()
{
cin>>n>>m>>x>>y;
memset(a,0,sizeof(a));
fang(x,y);
fang(x+1,y+2);fang(x+2,y+1);
fang(x-1,y+2);fang(x-2,y+1);
fang(x+1,y-2);fang(x+2,y-1);
fang(x-1,y-2);fang(x-2,y-1);
a[0][0]=1;//起点
for(i=0;i<=n;i++)
{
  for(j=0;j<=m;j++)
  {
    if(a[i][j]==-1)continue;
    if(i>0)
    {
      if(a[i-1][j]!=-1)a[i][j]+=a[i-1][j];
    }
    if(j>0)
    {
      if(a[i][j]!=-1)a[i][j]+=a[i][j-1];
    }
  }
}
//for(i=0;i<=n;i++)
//{
//  for(j=0;j<=m;j++)
//  {
//    cout<<a[i][j]<<"\t";
//  }
//  cout<<endl;
//}
cout<<a[n][m];
return 0;
}
