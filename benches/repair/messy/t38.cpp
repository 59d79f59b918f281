#include<iostream>
#include<cstdio>
#include<cmath>
#include<cstring>
#include<string>
#include<cstdlib>
using namespace std;
double bs[25][25];
int kz[25][25];
int main ()
{
	int bx,by,mx,my;
	int i,j,l;
	cin>>bx>>by>>mx>>my;
	for (i=0;i<=bx;i++)
	  for (j=0;j<=by;j++)
	    kz[i][j]=1;
	kz[mx][my]=0;
	if (mx+2<=bx&&my+1<=by) kz[mx+2][my+1]=0;
	if (mx+1<=bx&&my+2<=by) kz[mx+1][my+2]=0;
	if (mx-1>=0&&my+2<=by) kz[mx-1][my+2]=0;
	if (mx-2>=0&&my+1<=by) kz[mx-2][my+1]=0;
	if (mx-2>=0&&my-1>=0) kz[mx-2][my-1]=0;
	if (mx-1>=0&&my-2>=0) kz[mx-1][my-2]=0;
	if (mx+1<=bx&&my-2>=0) kz[mx+1][my+2]=0;
	if (mx+2<=bx&&my-1>=0) kz[mx+2][my-1]=0;
	bs[0][0]=1;
	for (i=1;i<=bx;i++)
	  {
	  	bs[i][0]=kz[i][0];
	  }
	for (j=1;j<=by;j++)
	  {
	  	bs[0][j]=kz[0][j];
	  }
	for (i=1;i<=by;i++)
	  {
	  	for (j=1;j<=bx;j++)
	  	  {
	  	  	if (kz[i][j]!=0)
	  	  	  bs[i][j]=bs[i-1][j]+bs[i][j-1];
		  }
	  }
	cout<<bs[bx][by]<<endl;
	//while(1);
	return 0;
}
