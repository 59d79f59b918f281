#include<iostream>
using namespace std;
int n,m,x,y;
bool mp[21][21];
int dx[9]={0,1,2,2,1,-1,-2,-2,-1};
int dy[9]={0,2,1,-1,-2,-2,-1,1,2};
long long sou(int a,int b){
	if(mp[a][b]||a>n||b>m) return 0;
	if(a==n&&b==m) return 1;
	return sou(a+1,b)+sou(a,b+1);
}
int main(){
	cin>>n>>m>>x>>y;
	for(int i=0;i<9;i++){
		int p=x+dx[i],q=y+dy[i];
		if(p>=0&&p<=n&&q>=0&&q<=m) mp[p][q]=1;
	}
	cout<<sou(0,0);
	return 0;
}
