#include<stdio.h>
#include<iostream>
#include<string>
#include<fstream>
using namespace std;
const int MAXN=100+5;
long long F[MAXN][MAXN];char G[MAXN][MAXN];
int n,m,X,Y;
void init()
{
	int d1[8]={2,1,-1,-2,-2,-1,1,2};int d2[8]={1,2,2,1,-1,-2,-2,-1};
	scanf("%d%d%d%d",&n,&m,&X,&Y);G[X][Y]='#';
	for(int k=8;k--;) if(X+d1[k]>=0 and Y+d2[k]>=0) G[X+d1[k]][Y+d2[k]]='#';
}
void work()
{
	int i,j;
	for(i=0;i<=n;i++){if(G[i][0]=='#')break;F[i][0]=1;}
	for(j=0;j<=m;j++){if(G[0][j]=='#')continue;F[0][j]=1;}
	for(i=1;i<=n;i++)for(j=1;j<=m;j++)
		if(G[i][j]!='#')F[i][j]=F[i-1][j]+F[i][j-1];
}
void print(){cout<<F[n][m]<<endl;}
int main()
{
	freopen("zu.in","r",stdin);
	freopen("zu.out","w",stdout);
	init();work();print();
	//fclose(stdin);fclose(stdout);
	return 0;
}
