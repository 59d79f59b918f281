#include<stdio.h>
#include<string.h>
#define MAXN 25
#define HORSE 1
#define EMPTY 0
long long g[MAXN][MAXN];
int n,m;
void mark(int r,int c){
	if(r<0) return;
	if(c<0) return;
	if(r>n||c>m) return;
	g[r][c]=HORSE;
}
long long get(int r,int c){
	if(r<0||c<0) return 0;
	if(g[r][c]==HORSE) return 0;
	return g[r][c];
}
void out(){
	int i,j;
	for(i=0;i<=n;i++){
		for(j=0;j<=m;j++) printf("%lld\t",g[i][j]);
		printf("\n");
	}
}
int main(void){
	int x,y,i,j;
	int total=0;
	scanf("%d%d%d%d",&n,&x,&m,&y);
	memset(g,0,sizeof(g));
	for(i=0;i<MAXN;i++)
		for(j=0;j<MAXN;j++)
			g[i][j]=EMPTY;
	mark(x,y);
	mark(x-1,y-2); mark(x-1,y+2);
	mark(x+1,y-2); mark(x+1,y+2);
	mark(x-2,y-1); mark(x-2,y+1);
	mark(x+2,y-1); mark(x+2,y+1);
	/* out(); */
	for(i=0;i<=n;i++){
		for(j=0;j<=m;j++){
			if(i==0&&j==0){
				g[i][j]=1;
				continue;
			}
			if(g[i][j]==HORSE){
				total++;
				continue;
			}
			g[i][j]=get(i-1,j)+get(i,j-1);
		}
	}
	/* out(); */
	printf("%lld\n",get(n-1,m)+get(n,m-1));
	return 0;
}
