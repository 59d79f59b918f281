#include<bits/stdc++.h>
using namespace std;
long long f[20][20];
bool h[20][20];
int n,m,x,y;
bool in(int a,int b){
	return a>=0&&a<=n&&b>=0&&b<=m;
}
int main(){
	cin>>n>>m>>x>>y;
	if(in(x,y))h[x][y]=1;
	if(in(x+1,y+2))h[x+1][y+2]=1;
	if(in(x+1,y-2))h[x+1][y-2]=1;
	if(in(x-1,y+2))h[x-1][y+2]=1;
	if(in(x-1,y-2))h[x-1][y-2]=1;
	if(in(x+2,y+1))h[x+2][y+1]=1;
	if(in(x+2,y-1))h[x+2][y-1]=1;
	if(in(x-2,y+1))h[x-2][y-1]=1;
	if(in(x-2,y-1))h[x-2][y-1]=1;
	f[0][0]=1;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			if(h[i][j]){
				f[i][j]=0;
				continue;
			}
			if(i)f[i][j]+=f[i-1][j];
			if(j)f[i][j]+=f[i][j-1];
			//printf("%d %d %lld\n",i,j,f[i][j]);
		}
	}
	cout<<f[n][m];
	return 0;
}
//为什么只有60分
