#include<bits/stdc++.h>
using namespace std;
const int mod=1e9+7;
int h,w;
char c[1005][1005];
long long dp[1005][1005];
int main(){
	cin>>h>>w;
	for(int i=1;i<=h;i++){
		for(int j=1;j<=w;j++){
			cin>>c[i][j];
		}
	}
	dp[1][1]=1;
	//初始化第一列
	for(int i=2;i<=h;i++){
		if(c[i][1]=='#') break;
		dp[i][1]=1;
	}
	//初始化第一行
	for(int i=2;i<=h;i++){
		if(c[1][i]=='#') break;
		dp[1][i]=1;
	}
	for(int i=2;i<=h;i++){
		for(int j=2;j<=w;j++){
			if(c[i][j]=='.'){
				dp[i][j]=(dp[i-1][j]+dp[i][j-1])%mod;
			}
		}
	}
	cout<<dp[h][w]<<endl;
	return 0;
}
