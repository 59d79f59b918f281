#include<bits/stdc++.h>
using namespace std;
typedef long long LL;
const int MAXN=30;
const int INF=0x3f3f3f3f;
LL jiyi[MAXN][MAXN];
bool horse[MAXN][MAXN];
int n,m,hx,hy;
int dx[8]={1,1,-1,-1,2,2,-2,-2};
int dy[8]={2,-2,2,-2,1,-1,1,-1};
inline int read(){
	int x=0,f=1;char ch=getchar();
	while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
	while(ch>='0'&&ch<='9'){x=x*10+ch-'0';ch=getchar();}
	return x*f;
}
int sou(int x,int y){
	if(x<0||y<0) return 0;
	if(horse[x][y]) return 0;
	if(x==0&&y==0) return 1;
	if(jiyi[x][y]!=-1) return jiyi[x][y];//算过了
	jiyi[x][y]=sou(x-1,y)+sou(x,y-1);
	return jiyi[x][y];
}
/*
void dfs(int x,int y){
	if(x==n&&y==m){ans++;return;}
	if(x<n&&!horse[x+1][y]) dfs(x+1,y);
	if(y<m&&!horse[x][y+1]) dfs(x,y+1);
}
*/
int main(){
	n=read();m=read();
	hx=read();hy=read();
	memset(jiyi,-1,sizeof(jiyi));
	horse[hx][hy]=true;
	for(int i=0;i<8;i++){
		int xx=hx+dx[i];
		int yy=hy+dy[i];
		if(xx>0&&yy>0&&xx<=n&&yy<=m){
			horse[xx][yy]=true;
		}
	}
	LL ans=sou(n,m);
	cout<<ans<<endl;
	return 0;//完结撒花
}
