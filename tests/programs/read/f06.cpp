#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
typedef long long LL;
LL jy[25][25];
bool ma[25][25];
int n,m,p,q,cnt;
int dx[9]={0,2,1,-1,-2,-2,-1,1,2};
int dy[9]={0,1,2,2,1,-1,-2,-2,1};
int dfs(int x,int y)
{
	if(ma[x][y]) return 0;
	if(x<0||y<0) return 0;
	if(x==0&&y==0) return 1;
	if(jy[x][y]!=-1) return jy[x][y];
	jy[x][y]=dfs(x-1,y)+dfs(x,y-1);
	return jy[x][y];
}
int main()
{
//	freopen("zu.in","r",stdin);
//	freopen("zu.out","w",stdout);
	memset(jy,-1,sizeof(jy));
	scanf("%d%d%d%d",&n,&m,&p,&q);
	for(int i=0;i<9;i++)
	{
		if(p+dx[i]<0||q+dy[i]<0) continue;
		ma[p+dx[i]][q+dy[i]]=true;
	}
	printf("%lld",(LL)dfs(n,m));
	return 0;
}
