#include<bits/stdc++.h>
using namespace std;
int n,m,mx,my;
int ans=0;
int mp[50][50];
int book[50][50];
int fx[2]={1,0};
int fy[2]={0,1};
void zhan(int a,int b){
	if(a<0||b<0) return;
	mp[a][b]=1;
}
void dfs(int x,int y,int step){
	if(x==n&&y==m){
		ans++;
		//cout<<"step="<<step<<endl;
		return;
	}
	for(int i=0;i<2;i++){
		int nx=x+fx[i];
		int ny=y+fy[i];
		if(nx>n||ny>m) continue;//剪枝
		if(mp[nx][ny]==1) continue;
		if(book[nx][ny]==0){
			book[nx][ny]=1;
			dfs(nx,ny,step+1);
			book[nx][ny]=0;//回溯
		}
	}
}
int main(){
	ios::sync_with_stdio(false);
	cin.tie(0);
	cin>>n>>m>>mx>>my;
	zhan(mx,my);
	zhan(mx+1,my+2);
	zhan(mx+1,my-2);
	zhan(mx-1,my+2);
	zhan(mx-1,my-2);
	zhan(mx+2,my+1);
	zhan(mx+2,my-1);
	zhan(mx-2,my+1);
	zhan(mx-2,my+1);
	if(mp[n][m]==1){
		cout<<0;
		return 0;
	}
	book[0][0]=1;
	dfs(0,0,0);
	cout<<ans;
	return 0;
}
