#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;

int bx,by,cx,cy;
long long jiyi[30][30];
bool no[30][30];
int fx[8]={1,1,-1,-1,2,2,-2,-2};
int fy[8]={2,-2,2,-2,1,-1,1,-1};
int step;

bool inside(int x,int y){
	if(x<0||y<0) return false;
	if(x>bx||y>by) return false;
	return true;
}

/*
int dfs(int x,int y){
	if(x==0&&y==0) return 1;
	return dfs(x-1,y)+dfs(x,y-1);
}
*/

int dfs(int x,int y){
	step++;
	if(!inside(x,y)) return 0;
	if(no[x][y]) return 0;
	if(x==0||y==0) return 1;
	if(jiyi[x][y]!=-1) return jiyi[x][y];//算过了
	jiyi[x][y]=dfs(x-1,y)+dfs(x,y-1);
	return jiyi[x][y];
}

int main(){
	scanf("%d%d%d%d",&bx,&by,&cx,&cy);
	memset(jiyi,-1,sizeof jiyi);
	no[cx][cy]=true;
	for(int i=0;i<8;i++){
		int tx=cx+fx[i];
		int ty=cy+fy[i];
		if(inside(tx,ty)){
			no[tx][ty]=true;
		}
	}
	long long ans=dfs(bx,by);
	//printf("step=%d\n",step);
	printf("%lld\n",ans);
	return 0;
}
