#include<bits/stdc++.h>
using namespace std;
struct node{
	int x,y;
};
queue<node> q;
int n,m,mx,my;
long long ans;
bool no[30][30];
int wx[2]={0,1},wy[2]={1,0};
int hx[8]={-2,-2,-1,-1,1,1,2,2};
int hy[8]={-1,1,-2,2,-2,2,-1,1};
void bfs(){
	q.push((node){0,0});
	while(!q.empty()){
		node t=q.front();
		q.pop();
		if(t.x==n&&t.y==m){
			ans++;
			continue;
		}
		for(int i=0;i<2;i++){
			int nx=t.x+wx[i],ny=t.y+wy[i];
			if(nx>n||ny>m||no[nx][ny])continue;
			q.push((node){nx,ny});
		}
	}
}
int main(){
	cin>>n>>m>>mx>>my;
	for(int i=0;i<8;i++){
		if(mx+hx[i]>=0&&my+hy[i]>=0)
			no[mx+hx[i]][my+hy[i]]=true;
	}
	bfs();
	cout<<ans;
	return 0;
}
