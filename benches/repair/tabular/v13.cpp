#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define N 32
using namespace std;
inline int read(){
	int s=0;char c=getchar();
	while(c<'0'||c>'9')c=getchar();
	while(c>='0'&&c<='9')s=s*10+c-'0',c=getchar();
	return s;
}
unsigned dp[N][N];
bool ban[N][N];
signed main(){
	int n=read(),m=read(),x=read(),y=read();
	rep(i,0,n)rep(j,0,m)if((i-x)*(i-x)+(j-y)*(j-y)==5)ban[i][j]=1;
	ban[x][y]=1;
	dp[0][0]=1;
	rep(i,0,n)rep(j,0,m){
		if(ban[i][j])continue;
		dp[i+1][j]+=dp[i][j];
		dp[i][j+1]+=dp[i][j];
	}
	cout<<dp[n][m]<<"\n";
	return 0;
}
