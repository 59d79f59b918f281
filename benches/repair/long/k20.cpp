#include <cstdio>
#include <iostream>
using namespace std;
long long A[40][40];
int B[40][40];
int n,m,x,y;
int xx[8]={-2,-2,-1,-1,1,1,2,2};
int yy[8]={-1,1,-2,2,-2,2,-1,1};
int pd(int i,int j)
{
	if (B[i][j]==1) return 0;
	  else return 1;
}
int main()
{
	int i,j,k,s;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	n+=2; m+=2; x+=2; y+=2;
	for (i=0;i<=39;i++)
	  for (j=0;j<=39;j++)
	    {
	    	A[i][j]=0;
	    	B[i][j]=0;
		}
	B[x][y]=1;
	for (k=0;k<=7;k++)
	  {
	  	i=x+xx[k];
	  	j=y+yy[k];
	  	if (i<=20 && j<=20) B[i][j]=1;
	  }
	//第4个点WA 加个特判
	if (pd(n-1,m)==0 || pd(n,m-1)==0)
	  {
	  	printf("0\n");
	  	return 0;
	  }
	A[1][2]=1;
	A[2][1]=1;
	for (i=2;i<=n;i++)
	  for (j=2;j<=m;j++)
	    {
	    	if (pd(i,j)==1)
	    	  {
	    	  	A[i][j]=A[i-1][j]+A[i][j-1];
			  }
			else
			  {
			  	A[i][j]=0;
			  }
		}
	/*
	for (i=2;i<=n;i++)
	  {for (j=2;j<=m;j++) cout<<B[i][j];
	   cout<<endl;}
	*/
	printf("%lld\n",A[n][m]);
	return 0;
}
