#include <iostream>
#include <iomanip>
#include <math.h>
using namespace std;
double qp[40][40];
int bx,by,cx,cy,i,j,k,flag;
void biaoji(int a,int b)
{
 if(a<0) return;
 if(b<0) return;
 qp[a][b]=-1;
}
int main()
{
 cin>>bx>>by;
 cin>>cx>>cy;
 biaoji(cx,cy);
 biaoji(cx+1,cy+2);biaoji(cx+2,cy+1);biaoji(cx-1,cy+2);biaoji(cx-2,cy+1);
 biaoji(cx+1,cy-2);biaoji(cx+2,cy-1);biaoji(cx-1,cy-2);biaoji(cx-2,cy-1);
 qp[0][0]=1;
 for(i=0;i<bx+1;i++)
  for(j=0;j<by+1;j++)
   if(qp[i][j]!=-1)
   {
    if(i!=0&&qp[i-1][j]!=-1) qp[i][j]=qp[i][j]+qp[i-1][j];
    if(j!=0) qp[i][j]=qp[i][j]+qp[i][j-1];
   }
 /*for(i=0;i<=bx;i++){
  for(j=0;j<=by;j++) cout<<setw(5)<<qp[i][j];
  cout<<endl;}*/
 cout<<qp[bx][by]<<endl;
 return 0;
}
