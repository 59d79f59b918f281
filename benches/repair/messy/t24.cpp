#include<bits/stdc++.h>
using namespace std;
int n,m,a,b;
int dp[50][50];
bool flag[50][50];
int mx[]={-2,-1,1,2,2,1,-1,-2};
int my[]={1,2,2,1,-1,-2,-2,-1};
void input(){
	cin>>n>>m;
	cin>>a>>b;
	return ;
}
void horse(){
	flag[a][b]=true;
	for(int i=1;i<=8;i++){
		int nx=a+mx[i];
		int ny=b+my[i];
		if(nx<0||ny<0||nx>n||ny>m){
			break;
		}
		flag[nx][ny]=true;
	}
	return ;
}
void DP(){
	dp[0][0]=1;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			if(flag[i][j]==true){
				continue;
			}
			dp[i+1][j]+=dp[i][j];
			dp[i][j+1]+=dp[i][j];
		}
	}
	return ;
}
void output(){
	cout<<dp[n][m]<<endl;
	return ;
}
int main(){
	input();
	horse();
	DP();
	output();
	return 0;//完结撒花
}
