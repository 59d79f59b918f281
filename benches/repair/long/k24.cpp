#include<iostream>
using namespace std;
struct gezi{
	bool zou;      //能不能走
	long long shang;  //从上面来的
	long long zuo;    //从左边来的
	long long he;
}g[26][26];
int main(){
	int n,m,a,b;
	int geshu=0;
	cin>>n>>m>>a>>b;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			g[i][j].zou=1;
			g[i][j].shang=0;
			g[i][j].zuo=0;
			g[i][j].he=0;
		}
	}
	g[a][b].zou=0;
	if(a>=2&&b>=2){
		g[a-1][b-2].zou=0;
		g[a-2][b-1].zou=0;
	}
	if(a>=1)g[a-1][b+2].zou=0;
	if(a>=2)g[a-2][b+1].zou=0;
	if(b>=1)g[a+2][b-1].zou=0;
	if(b>=2)g[a+1][b-2].zou=0;
	if(a+2<=n&&b+2<=m){
		g[a+1][b+2].zou=0;
		g[a+2][b+1].zou=0;
	}
	if(n==1&&m==1){
		cout<<2;
		return 0;
	}
	g[0][0].he=1;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			if(i==0&&j==0)continue;
			if(g[i][j].zou==0){
				geshu++;
				continue;
			}
			if(i!=0){
				g[i][j].shang=g[i-1][j].he;
			}
			if(j!=0){
				g[i][j].zuo=g[i][j-1].he;
			}
			g[i][j].he=g[i][j].shang+g[i][j].zuo;
			if(g[i][j].he==0){
				g[i][j].he=1;//不然全是0
			}
		}
	}
	cout<<g[n][m].shang+g[n][m].he;
	return 0;
}
