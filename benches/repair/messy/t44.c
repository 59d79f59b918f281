#include<stdio.h>
int n,m,x,y;
int count=0;
int qipan[25][25]={0};
int max(int a,int b)
{
	return a>b?a:b;
}
void zou(int i,int j)
{
	if(i==n&&j==m)
	{
		count++;
		return;
	}
	if(qipan[i][j]==1)
	{
		return;
	}
	if(i<n)
	{
		zou(i+1,j);
	}
	if(j<m)
	{
		zou(i,j+1);
	}
}
int main()
{
	int i,j;
	int p[8]={1,1,2,2,-1,-1,-2,-2};
	int q[8]={2,-2,1,-1,2,-2,1,-1};
	scanf("%d %d %d %d",&n,&m,&x,&y);
	for(i=0;i<8;i++)
	{
		if(x+p[i]>=0&&y+q[i]>=0)
		{
			qipan[x+p[i]][y+q[i]]=1;
		}
	}
	/*for(i=0;i<=n;i++)
	{
		for(j=0;j<=m;j++)
			printf("%d ",qipan[i][j]);
		printf("\n");
	}*/
	zou(1,1);
	printf("%d\n",count);
	return 0;
}
