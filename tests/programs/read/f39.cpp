#include<iostream>
#include<cstring>
#include<cstdio>
using namespace std;
long long a[30][30];
bool b[30][30];
int n,m,x,y,i,j;
void kong(int p,int q)
{
   if(p>=1&&q>=1)
   b[p][q]=false;
}
int main()
{
   cin>>n>>m>>x>>y;
   n++;m++;x++;y++;
   memset(b,true,sizeof(b));
   kong(x,y);
   kong(x+2,y+1);
   kong(x+1,y+2);
   kong(x-1,y+2);
   kong(x-2,y+1);
   kong(x-2,y-1);
   kong(x-1,y-2);
   kong(x+1,y-2);
   kong(x+2,y+1);
   for(i=1;i<=n;i++) a[i][1]=1;
   for(j=1;j<=m;j++) a[1][j]=1;
   for(i=2;i<=n;i++)
   {
      for(j=2;j<=m;j++)
         a[i][j]=a[i-1][j]+a[i][j-1];
         if(!b[i][j]) a[i][j]=0;
   }
   cout<<a[n][m];
   return 0;
}
