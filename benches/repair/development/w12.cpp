#include<iostream>
#include<queue>
using namespace std;
struct node{
	int x,y;
};
queue<node> q;
int n,m,X,Y;
int cnt[25][25];
bool ma[25][25],inq[25][25];
int fx[2]={0,1},fy[2]={1,0};
int hx[8]={-2,-2,-1,-1,1,1,2,2},hy[8]={-1,1,-2,2,-2,2,-1,1};
int main(){
	cin>>n>>m>>X>>Y;
	ma[X][Y]=1;
	for(int i=0;i<8;i++){
		int a=X+hx[i],b=Y+hy[i];
		if(a>0&&b>0) ma[a][b]=1;
	}
	q.push((node){0,0});
	cnt[0][0]=1;
	while(!q.empty()){
		node t=q.front();q.pop();
		for(int i=0;i<2;i++){
			int a=t.x+fx[i],b=t.y+fy[i];
			if(a>n||b>m||ma[a][b]) continue;
			cnt[a][b]+=cnt[t.x][t.y];
			if(!inq[a][b]){
				inq[a][b]=1;
				q.push((node){a,b});
			}
		}
	}
	cout<<cnt[n][m];
	return 0;
}
