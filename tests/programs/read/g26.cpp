#include<cstdio>
#include<iostream>
using namespace std;
long long F[30][30];
bool M[30][30];
int n,m,x,y;
void debug(){
	for(int i=2;i<=n+2;i++,puts(""))
		for(int j=2;j<=m+2;j++)printf("%5lld",F[i][j]);
}
int main(){
	freopen("pawn.in","r",stdin);
	//freopen("pawn.out","w",stdout);
	scanf("%d%d%d%d",&n,&m,&x,&y);
	x+=2;y+=2;
	M[x][y]=M[x-1][y-2]=M[x-1][y+2]=M[x+1][y-2]=M[x+1][y+2]=1;
	M[x-2][y-1]=M[x-2][y+1]=M[x+2][y-1]=M[x+2][y+1]=1;
	F[2][2]=1;
	for(int i=2;i<=n+2;i++)
		for(int j=2;j<=m+2;j++)
			if(!M[i][j])
				F[i][j]=F[i-1][j]+F[i][j-1];
	//debug();
	printf("%lld",F[n+2][m+2]);
	fclose(stdin);
	return 0;
}
