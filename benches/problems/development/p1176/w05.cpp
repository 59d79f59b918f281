#include<bits/stdc++.h>
using namespace std;
#define P 100003
int n,m,jy[1010][1010];
bool g[1010][1010];
inline int read(){
	int s=0;char c=getchar();
	while(c<'0'||c>'9')c=getchar();
	while(c>='0'&&c<='9')s=s*10+c-'0',c=getchar();
	return s;
}
int dfs(int x,int y){
	if(x==n&&y==n)return 1;
	if(x>n||y>n||g[x][y])return 0;
	if(jy[x][y])return jy[x][y];
	return jy[x][y]=(dfs(x+1,y)+dfs(x,y+1))%P;
}
int main(){
	n=read();m=read();
	for(int i=1;i<=m;i++){
		int x=read();
		int y=read();
		g[x][y]=1;
	}
	printf("%d\n",dfs(1,1));
	return 0;
}
