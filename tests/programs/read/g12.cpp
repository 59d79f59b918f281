#include<cstdio>
#include<queue>
#include<iostream>
using namespace std;
struct node{int x,y;};
queue<node> q;
long long cnt[26][26];
bool inq[26][26],ma[26][26];
int mx[9]={0,-1,-1,-2,-2,1,1,2,2},my[9]={0,2,-2,1,-1,2,-2,1,-1};
int zx[2]={0,1},zy[2]={1,0};
int n,m,x,y;
int main(){
	cin>>n>>m>>y>>x;
	for(int i=0;i<9;i++)
		if(x+mx[i]>=0&&y+my[i]>=0)ma[x+mx[i]][y+my[i]]=1;
	q.push((node){0,0});cnt[0][0]=1;
	while(!q.empty()){
		node t=q.front();q.pop();
		for(int i=0;i<2;i++){
			int a=t.x+zx[i],b=t.y+zy[i];
			if(a>n||b>m||ma[a][b])continue;
			cnt[a][b]+=cnt[t.x][t.y];
			if(!inq[a][b]){
				inq[a][b]=1;//入队
				q.push((node){a,b});
			}
		}
	}
	if(cnt[n][m]==0)cout<<-1;
	else cout<<cnt[n][m];
	return 0;
}
