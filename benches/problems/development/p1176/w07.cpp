#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
const int N=1e3+7,M=1e5+3;
int n,m,t[N][N],d[N][N];
void init(){
	cin>>n>>m;
	rep(i,1,m){
		int u,v;
		cin>>u>>v;
		t[u][v]++;
	}
}
void work(){
	d[1][1]=1;
	rep(i,1,n) rep(j,1,n){
		if(t[i][j]==1){
			d[i][j]=0;
			continue;
		}
		(d[i+1][j]+=d[i][j])%=M;
		(d[i][j+1]+=d[i][j])%=M;
	}
}
int main(){
	ios::sync_with_stdio(0);
	init();
	work();
	cout<<d[n][n];
	return 0;
}
