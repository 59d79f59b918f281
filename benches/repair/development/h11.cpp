#include<cstdio>
#include<cctype>
using namespace std;
typedef long long LL;
LL dp[26][26];
bool no[26][26];
inline int read()
{
	int s=0;char c=getchar();
	while(c!=EOF&&!isdigit(c)) c=getchar();
	while(isdigit(c)) s=s*10+c-'0',c=getchar();
	return s;
}
void put(int a,int b){if(a>=1&&b>=1) no[a][b]=true;}
int main()
{
	freopen("pawn.in","r",stdin);
	freopen("pawn.out","w",stdout);
	int n=read()+1,m=read()+1,x=read(),y=read();
	put(x,y);
	put(x-1,y-2);put(x-1,y+2);put(x+1,y-2);put(x+1,y+2);
	put(x-2,y-1);put(x-2,y+1);put(x+2,y-1);put(x+2,y+1);
	dp[0][1]=1;
	for(int i=1;i<=n;++i)
		for(int j=1;j<=m;++j)
			dp[i][j]=no[i][j]?0:dp[i-1][j]+dp[i][j-1];
	printf("%lld\n",dp[n][m]);
	return 0;
}
