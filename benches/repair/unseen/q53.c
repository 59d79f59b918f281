#include<stdio.h>
#include<math.h>
#define MAX 30
int main(void)
{
	long long dp[MAX][MAX]={0};
	int zhangai[MAX][MAX]={0};
	int a[8]={-2,-2,-1,-1,1,1,2,2};
	int b[8]={-1,1,-2,2,-2,-2,-1,1};
	int n,m,x,y;
	int i,j,k;
	int count=0;

	scanf("%d%d%d%d",&n,&m,&x,&y);
	//整体挪两格
	n=n+2;
	m=m+2;
	x=x+2;
	y=y+2;

	zhangai[x][y]=1;
	k=0;
	while(k<8)
	{
		zhangai[x+a[k]][y+b[k]]=1;
		k++;
	}

	dp[2][2]=1;
	i=2;
	while(i<=n)
	{
		j=2;
		while(j<=n)
		{
			if(i==2&&j==2)
			{
				j++;
				continue;
			}
			if(zhangai[i][j]==0)
				dp[i][j]=dp[i-1][j]+dp[i][j-1];
			//printf("dp[%d][%d]=%lld\n",i,j,dp[i][j]);
			j++;
		}
		i++;
	}
	printf("%lld",dp[n][m]);
	//getchar();getchar();
	return 0;
}
