#include<bits/stdc++.h>
using namespace std;
const int N=25;
int n,m,x,y;
long long dp[N][N];
bool vis[N][N];
int dx[8]={-2,-2,-1,-1,1,1,2,2};
int dy[8]={-1,1,-2,2,-2,2,-1,1};
bool in(int a,int b){
	return a>=0&&a<=n&&b>=0&&b<=m;
}
void init(){
	vis[x][y]=1;
	for(int i=1;i<=8;i++){
		int nx=x+dx[i],ny=y+dy[i];
		if(in(nx,ny)) vis[nx][ny]=1;
	}
}
void work(){
	dp[0][0]=1;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			if(vis[i][j]) continue;
			if(i) dp[i][j]+=dp[i-1][j];
			if(j) dp[i][j]+=dp[i][j-1];
		}
	}
}
int main(){
	ios::sync_with_stdio(false);
	cin>>n>>m>>x>>y;
	init();
	work();
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			//cout<<dp[i][j]<<' ';
		}
		cout<<i<<":"<<dp[i][m]<<endl;
	}
	cout<<dp[n][m];
	return 0;
}
