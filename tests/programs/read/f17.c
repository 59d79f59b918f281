#include<stdio.h>
long long int a[30][30];
int ma[30][30];
int main(void)
{
	int n,m,x,y,i,j;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	x=x+2;
	y=y+2;
	ma[x][y]=1;
	ma[x-2][y-1]=1;
	ma[x-2][y+1]=1;
	ma[x-1][y-2]=1;
	ma[x-1][y+2]=1;
	ma[x+1][y-2]=1;
	ma[x+1][y+2]==1;
	ma[x+2][y-1]=1;
	ma[x+2][y+1]=1;
	a[1][2]=1;
	for(i=2;i<=n+2;i++)
	{
		for(j=2;j<=m+2;j++)
		{
			if(ma[i][j]!=1)
			a[i][j]=a[i-1][j]+a[i][j-1];
			else
			a[i][j]=0;
		}
	}
	printf("%lld\n",a[n+1][m+1]);
	return 0;
}
