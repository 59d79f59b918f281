#include<bits/stdc++.h>
using namespace std;
int dx[9]={0,-2,-1,1,2,2,1,-1,-2};
int dy[9]={0,1,2,2,1,-1,-2,-2,-1};
int bx,by,mx,my;
int f[40][40];
bool s[40][40];//马能到的点
int main(){
	cin>>bx>>by>>mx>>my;
	bx+=2;by+=2;
	for(int i=0;i<9;i++)
		if(mx+dx[i]>=0&&my+dy[i]>=0) s[mx+dx[i]][my+dy[i]]=1;
	f[2][1]=1;//初始化
	for(int i=2;i<=bx;i++){
		for(int j=2;j<=by;j++){
			if(s[i][j]) continue;
			f[i][j]=f[i-1][j]+f[i][j-1];//状态转移
		}
	}
	cout<<f[bx][by]<<endl;
	return 0;
}
