#include<bits/stdc++.h>
#define int long long
using namespace std;
int n,m,x,y,ans;
int f[33][33],v[33][33];
int dx[]={0,-1,-2,-2,-1,1,2,2,1},dy[]={0,-2,-1,1,2,2,1,-1,-2};
/*
void dfs(int a,int b){
	if(a>n||b>m||v[a][b])return;
	if(a==n&&b==m){ans++;return;}
	dfs(a+1,b);
	dfs(a,b+1);
}
*/
signed main(){
	cin>>n>>m>>x>>y;
	n+=3;m+=3;x+=3;y+=3;
	for(int i=0;i<8;i++)
		v[x+dx[i]][y+dy[i]]=1;
	//dfs(3,3);
	f[3][2]=1;
	for(int i=3;i<=n;i++){
		for(int j=3;j<=m;j++){
			f[i][j]=f[i-1][j]+f[i][j-1];
			if(v[i][j]==1);
				f[i][j]=0;
		}
	}
	ans=f[n][m];
	cout<<ans;
	return 0;
}
