#include <iostream>
#include <string.h>
#define OFF 3
#define BLOCK 2333
using namespace std;
long long int  chess[36][36] ;
int ok(int i,int j){ return chess[i][j]!=BLOCK; }
long long val(int i,int j)
{
   if(ok(i,j)) return chess[i][j];
   return 0;
}
void debug(int n,int m)
{
   for(int i=OFF;i<=n;i++){
      for(int j=OFF;j<=m;j++){
         if(!ok(i,j)) cout<<"* ";
         else cout<<chess[i][j]<<" ";
      }
      cout<<"\n";
   }
}
int main()
{
   int n,m,x,y;
   int nn,mm;
   cin>>n>>m>>x>>y;
   nn=n+OFF;  mm=m+OFF;
   x=x+OFF;  y=y+OFF;
   memset(chess,0,sizeof(chess));
   chess[x][y]=BLOCK;
   chess[x-2][y-1]=chess[x-2][y+1]=BLOCK;
   chess[x+2][y-1]=chess[x+2][y+1]=BLOCK;
   chess[x-1][y-2]=chess[x-1][y+2]=BLOCK;
   chess[x+1][y-2]=chess[x+1][y+2]=BLOCK;
   if(!ok(n,m))     //终点被控制
   {
      cout<<0<<endl;
      return 0;
   }
   chess[OFF][OFF]=1;
   for(int i=OFF+1;i<=nn;i++)
   {
      if(ok(i-1,OFF)) chess[i][OFF]=chess[i-1][OFF];
   }
   for(int j=OFF+1;j<=nn;j++)
   {
      if(ok(OFF,j)) chess[OFF][j]=val(OFF,j-1);
   }
   for(int i=OFF+1;i<=nn;i++)
      for(int j=OFF+1;j<=mm;j++)
      {
         if(!ok(i,j)) continue;
         chess[i][j]=val(i-1,j)+chess[i][j-1];
      }
   //debug(nn,mm);
   cout<<val(nn,mm)<<endl;
   return 0;
}
