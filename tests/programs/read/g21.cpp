#include<stdio.h>
#include<iostream>
#define N 28
using namespace std;
long long dp[N][N];
int zhang[N][N],n,m,X,Y;
const int h[9][2]={0,0,-2,-1,-2,1,-1,-2,-1,2,1,-2,1,2,2,-1,2,1};
long long dfs(int x,int y)
{
	if(zhang[x][y]) return 0;
	if(x==n&&y==m) return 1;
	if(dp[x][y]) return dp[x][y];
	if(x<n) dp[x][y]+=dfs(x+1,y);
	if(y<m) dp[x][y]+=dfs(x,y+1);
	return dp[x][y];
}
/*
void dfs(int x,int y){
	if(x==n&&y==m)ans++;
	dfs(x+1,y);dfs(x,y+1);
}
*/
int main()
{
	cin>>n>>m>>X>>Y;
	for(int i=0;i<9;i++)
		if(X+h[i][0]>=0&&Y+h[i][1]>=0)
			zhang[X+h[i][0]][Y+h[i][1]]=1;
	cout<<dfs(0,0)<<endl;
	return 0;
}
