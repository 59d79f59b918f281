#include<iostream>
#include<queue>
using namespace std;
struct node{int x,y;};
queue<node> q;
int n,m,cx,cy;
int cnt[25][25];
bool vis[25][25],ma[25][25];
int mx[9]={0,1,2,2,1,-1,-2,-2,-1},my[9]={0,2,1,-1,-2,-2,-1,1,2};
int wx[2]={0,1},wy[2]={1,0};
bool in(int x,int y){return x>=0&&y>=0&&x<=n&&y<=m;}
int main(){
	cin>>n>>m>>cx>>cy;
	for(int i=0;i<8;i++)
		if(in(cx+mx[i],cy+my[i])) ma[cx+mx[i]][cy+my[i]]=true;
	q.push((node){0,0});
	cnt[0][0]=1;
	while(!q.empty()){
		node t=q.front();q.pop();
		for(int k=0;k<2;k++){
			int nx=t.x+wx[k],ny=t.y+wy[k];
			if(!in(nx,ny)||ma[nx][ny]) continue;
			cnt[nx][ny]+=cnt[t.x][t.y];
			if(!vis[nx][ny]){
				vis[nx][ny]=true;
				q.push((node){nx,ny});
			}
		}
	}
	cout<<cnt[n][m]<<endl;
	return 0;
}
