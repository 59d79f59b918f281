#include<cstdio>
#include<cstring>
const int dx[9]={0,2,1,-1,-2,-2,-1,1,2};
const int dy[9]={0,1,2,2,1,-1,-2,-2,-1};
long long F[31][31];
int G[31][31];
int main()
{
	int n,m,x,y,i,j;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	memset(G,0,sizeof(G));
	G[x][y]=1;
	for (i=1;i<=8;i++)
	  if (x+dx[i]>=0 && x+dx[i]<=n && y+dy[i]>=0 && y+dy[i]<=n)
	    G[x+dx[i]][y+dy[i]]=1;
	F[0][0]=1;
	for (i=1;i<=n;i++)
	  if (G[i][0]==0) F[i][0]=F[i-1][0];
	for (j=1;j<=n;j++)
	  if (G[0][j]==0) F[0][j]=F[0][j-1];
	for (i=1;i<=n;i++)
	  for (j=1;j<=m;j++)
	    if (G[i][j]==0) F[i][j]=F[i-1][j]+F[i][j-1];
	printf("%d\n",F[n][m]);
	return 0;
}
