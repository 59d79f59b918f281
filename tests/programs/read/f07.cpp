#include <bits/stdc++.h>
using namespace std;
long long mp[25][25];
int n,m,a,b;
void biaoji(int x,int y){
	if(x>=0&&x<=n&&y>=0&&y<=n) mp[x][y]=-1;
}
void print(){
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++) cout<<setw(5)<<mp[i][j];
		cout<<endl;
	}
}
int main(){
	cin>>n>>m>>a>>b;
	biaoji(a,b);
	biaoji(a-1,b-2);biaoji(a-1,b+2);
	biaoji(a+1,b-2);biaoji(a+1,b+2);
	biaoji(a-2,b-1);biaoji(a-2,b+1);
	biaoji(a+2,b-1);biaoji(a+2,b+1);
	mp[0][0]=1;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			if(mp[i][j]==-1) continue;
			if(i!=0&&mp[i-1][j]!=-1) mp[i][j]+=mp[i-1][j];
			if(j!=0&&mp[i][j-1]!=-1) mp[i][j]+=mp[i][j-1];
		}
	}
	//print();
	cout<<mp[n][m]<<endl;
	return 0;
}
