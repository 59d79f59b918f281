#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
unsigned int f[30][30];
int v[30][30],n,m,x,y;
int main()
{
	freopen("pawn.in","r",stdin);
	freopen("pawn.out","w",stdout);
	scanf("%d%d%d%d",&n,&m,&x,&y);
	n+=2,m+=2,x+=2,y+=2;
	v[x][y]=v[x-1][y-2]=v[x-1][y+2]=v[x+1][y-2]=v[x+1][y+2]=1;
	v[x-2][y-1]=v[x-2][y+1]=v[x+2][y-1]=v[x+2][y+1]=1;
	f[1][2]=1;
	for(int i=2;i<=n;i++)
		for(int j=2;j<=m;j++)
			f[i][j]=v[i][j]?0:f[i-1][j]+f[i][j-1];
	printf("%u\n",f[n][m]);
	fclose(stdin);fclose(stdout);
	return 0;
}
