#include<bits/stdc++.h>
#define LL long long
#define OK(a,b) (a>=0&&b>=0&&a<=n&&b<=m)
#define endl '\n'
using namespace std;
LL f[25][25];
bool hs[25][25];
int n,m,u,v,tmp;
short mv[9][2]={{0,0},{1,2},{1,-2},{-1,2},{-1,-2},{2,1},{2,-1},{-2,1},{-2,-1}};
LL get(int i,int j){
	if(!OK(i,j)) return 0;
	return f[i][j];
}
int main(){
	cin.tie(0);cout.tie(0);
	cin>>n>>m>>u>>v;
	for(int i=0;i<9;i++){
		u+=mv[i][0];
		v+=mv[i][1];
		if(OK(u,v)) hs[u][v]=1;
	}
	f[0][0]=1;
	//按步数一层一层算
	for(int k=1;k<=n+m;k++){
		for(int i=0;i<k;i++){
			int j=k-i;
			if(!OK(i,j)||hs[i][j]) continue;
			f[i][j]=get(i-1,j)+get(i,j-1);
		}
	}
	cout<<f[n][m]<<endl;
	return 0;
}
