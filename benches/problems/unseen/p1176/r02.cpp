#include<bits/stdc++.h>
using namespace std;
const int P=1e5+3;
int n,m,memo[1005][1005];
int go(int x,int y){
	if(x<1||y<1)return 0;
	int &r=memo[x][y];
	if(r!=-1)return r;
	return r=(go(x-1,y)+go(x,y-1))%P;
}
int main(){
	ios::sync_with_stdio(0);cin.tie(0);
	memset(memo,-1,sizeof memo);
	cin>>n>>m;
	memo[1][1]=1;
	for(int i=0,x,y;i<m;i++)cin>>x>>y,memo[x][y]=0;
	cout<<go(n,n)<<'\n';
	return 0;
}
