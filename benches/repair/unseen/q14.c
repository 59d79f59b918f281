#include<stdio.h>
#include<stdlib.h>
int n,m,p,q;
double b[25][25];
int panduan(int i,int j)
{
	int s;
	s=(i-p)*(i-p)+(j-q)*(j-q);//勾股定理
	if(s==5)
	{
		return 0;
	}
	return 1;
}
int main()
{
	int i,j,z=0,count;
	scanf("%d%d%d%d",&n,&m,&p,&q);
	b[0][0]=1;
	for(i=1;i<n;i++)
	{
		if(panduan(i,0))
			b[i][0]=b[i-1][0];
	}
	for(j=1;j<m;j++)
	{
		if(panduan(0,j))
			b[0][j]=b[0][j-1];
	}
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=m;j++)
		{
			if(panduan(i,j))
			{
				b[i][j]=b[i-1][j]+b[i][j-1];
			}
			else b[i][j]=0;
		}
	}
	/*
	for(i=0;i<=n;i++){
		for(j=0;j<=m;j++)
			printf("%d ",panduan(i,j));
		printf("\n");
	}
	*/
	printf("%lf\n",b[n][m]);
	return 0;
}
