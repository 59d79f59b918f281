#include<bits/stdc++.h>
using namespace std;
const int mod=1e9+7;
vector<int> xie[2005];
int f[2][1005];
int main(){
	int n,m;
	scanf("%d%d",&n,&m);
	while(m--){
		int x,y;
		scanf("%d%d",&x,&y);
		xie[x+y].push_back(x);
	}
	f[0][1]=1;
	for(int s=3;s<=2*n;s++){
		int *now=f[s&1],*pre=f[~s&1];
		fill(now,now+1005,0);
		for(int x=max(1,s-n);x<=min(n,s-1);x++){
			now[x]=pre[x]+pre[x-1];
			if(now[x]>100002) now[x]-=100003;
		}
		for(int x:xie[s]) now[x]=0;
	}
	cout<<f[0][n];
	return 0;
}
