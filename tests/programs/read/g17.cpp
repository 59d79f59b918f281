#include<cstdio>
#include<cstring>
char tu[30][30];
long long s[30][30];
int u[8]={1,2,2,1,-1,-2,-2,-1};
int v[8]={2,1,-1,-2,-2,-1,1,2};
int main()
{
	int n,m,x,y;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	memset(tu,'.',sizeof(tu));
	tu[x][y]='#';
	for(int i=0;i<8;i++)
	{
		if(x+u[i]<0||y+v[i]<0) break;
		tu[x+u[i]][y+v[i]]='#';
	}
	s[0][0]=1;
	for(int k=1;k<=n+m;k++)//第k步
		for(int i=0;i<=k&&i<=n;i++)
		{
			int j=k-i;
			if(j>m||tu[i][j]=='#') continue;
			int t=0;
			if(i) t+=s[i-1][j];
			if(j) t+=s[i][j-1];
			s[i][j]=t;
		}
	printf("%lld\n",s[n][m]);
	return 0;
}
