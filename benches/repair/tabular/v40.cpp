#include<stdio.h>
#define FOR(i,l,r) for(int i=l;i<=r;i++)
typedef long long LL;
const int M=22;
LL dp[M][M];
int ok[M][M];
int n,m,x,y;
int main(){
	scanf("%d%d%d%d",&n,&m,&x,&y);
	n+=2;m+=2;x+=2;y+=2;
	FOR(i,2,n) FOR(j,2,m) ok[i][j]=1;
	ok[x][y]=0;
	ok[x+1][y+2]=ok[x+1][y-2]=ok[x-1][y+2]=ok[x-1][y-2]=0;
	ok[x+2][y+1]=ok[x+2][y-1]=ok[x-2][y+1]=ok[x-2][y-1]=0;
	dp[2][1]=1;
	FOR(i,2,n) FOR(j,2,n)
		dp[i][j]=(dp[i-1][j]+dp[i][j-1])*ok[i][j];
	printf("%lld",dp[n][m]);
	return 0;
}
