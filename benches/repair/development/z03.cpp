#include<cstdio>
#include<cstring>
#include<algorithm>
#define ll long long
using namespace std;
int n,m,hx,hy;
ll jiyi[23][23];
int vis[23][23];
bool kongzhi(int x,int y){
	if(x==hx&&y==hy)return 1;
	if(x==hx-1&&y==hy-2)return 1;
	if(x==hx-1&&y==hy+2)return 1;
	if(x==hx+1&&y==hy-2)return 1;
	if(x==hx+1&&y==hy+2)return 1;
	if(x==hx-2&&y==hy-1)return 1;
	if(x==hx-2&&y==hy+1)return 1;
	if(x==hx+2&&y==hy-1)return 1;
	if(x==hx+2&&y==hy+1)return 1;
	return 0;
}
/*
void dfs(int x,int y){
	if(x==n&&y==m){ans++;return;}
	if(x<n&&!kongzhi(x+1,y))dfs(x+1,y);
	if(y<m&&!kongzhi(x,y+1))dfs(x,y+1);
}
*/
int dfs(int x,int y){//记忆化
	if(x>n||y>m)return 0;
	if(x==n&&y==m)return 1;
	if(kongzhi(x,y))return 0;
	if(jiyi[x][y]!=-1)return jiyi[x][y];
	ll t1=dfs(x+1,y);
	ll t2=dfs(x,y+1);
	jiyi[x][y]=t1+t2;
	return jiyi[x][y];
}
int main(){
	memset(jiyi,-1,sizeof(jiyi));
	scanf("%d%d%d%d",&n,&m,&hx,&hy);
	ll ans=dfs(0,0);
	printf("%lld\n",ans);
	return 0;
}
