#include<cstdio>
#include<cmath>
#include<iostream>
using namespace std;
const int M=100003;
int lu[1100][1100];
int ok[1100][1100];
int n,k;
void init()
{
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			ok[i][j]=1;
}
int main()
{
	int i,j,a,b;
	scanf("%d %d",&n,&k);
	init();
	for(i=1;i<=k;i++)
	{
		scanf("%d %d",&a,&b);
		ok[a][b]=0;
	}
	lu[1][1]=1;//起点
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=n;j++)
		{
			if(ok[i][j]==1)
				lu[i][j]=(lu[i-1][j]+lu[i][j-1])%M;
			//printf("%d ",lu[i][j]);
		}
		//printf("\n");
	}
	printf("%d\n",lu[n][n]);
	return 0;
}
