#include <cstdio>
long long f[25][25];
int g[25][25];
int u[9]={0,1,1,2,2,-1,-1,-2,-2},v[9]={0,2,-2,1,-1,2,-2,1,-1};
int main()
{
	int n,m,x,y;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	for(int i=0;i<9;i++)
		if(x+u[i]>=0&&y+v[i]>=0)
			g[x+u[i]][y+v[i]]=1;
	f[0][0]=1;
	for(int i=0;i<=n;i++)
		for(int j=0;j<=m;j++)
		{
			if(g[i][j]) continue;//这个点不能往外走
			f[i+1][j]+=f[i][j];
			f[i][j+1]+=f[i][j];
		}
	printf("%lld\n",f[n][m]);
	return 0;
}
