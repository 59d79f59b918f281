#include<iostream>
using namespace std;
int main()
{
  int n,m,x,y,i,j;
  int b[21][21]={0};
  int c[21][21]={0};
  cin>>n>>m>>x>>y;
  for(i=0;i<=n;i++)
   for(j=0;j<=m;j++)
   {
     if((i==x-2||i==x+2)&&(j==y-1||j==y+1)) c[i][j]=1;
     if((i==x-1||i==x+1)&&(j==y-2||j==y+2)) c[i][j]=1;
   }
  for(i=0;i<=n;i++)
   for(j=0;j<=m;j++)
   {
   	if(c[i][j]==1) b[i][j]=0;
   	else if(i==0||j==0) b[i][j]=1;
   	else
   	{
   	  if(i>0) b[i][j]+=b[i-1][j];
   	  if(j>0) b[i][j]+=b[i][j-1];
	}
   }
  cout<<b[n][m];
  return 0;
}
