#include<iostream>
#include<cmath>
using namespace std;
int zx,zy,mx,my;
long long sum=0;
int qp[25][25];
int vis[25][25];
int ma1[8]={1,1,-1,-1,2,2,-2,-2};
int ma2[8]={2,-2,2,-2,1,-1,1,-1};
int zou[2][2]={{1,0},{0,1}};
void dfs(int x,int y){
	if(x==zx&&y==zy){
		sum++;
		//cout<<"到了"<<sum<<endl;
		return;
	}
	for(int k=0;k<2;k++){
		int xx=x+zou[k][0];
		int yy=y+zou[k][1];
		if(xx>zx||yy>zy)continue;
		if(qp[xx][yy]==1)continue;
		if(vis[xx][yy]==0){
			vis[xx][yy]=1;
			//cout<<xx<<","<<yy<<endl;
			int t=sum;
			dfs(xx,yy);
			vis[xx][yy]=0;//回溯
		}
	}
}
int main(){
	cin>>zx>>zy;
	cin>>mx>>my;
	for(int i=0;i<25;i++){
		for(int j=0;j<25;j++){
			qp[i][j]=0;vis[i][j]=0;
		}
	}
	qp[mx][my]=1;
	for(int i=0;i<8;i++){
		int a=mx+ma1[i],b=my+ma2[i];
		if(a>0&&b>0&&a<=zx&&b<=zy){
			qp[a][b]=1;
		}
	}
	vis[0][0]=1;
	dfs(0,0);
	cout<<sum<<endl;
	return 0;
}
