#include<iostream>
using namespace std;
long long n,m,x,y,b[21][21],a[21][21];
int u[9]={0,1,1,2,2,-1,-1,-2,-2},v[9]={0,2,-2,1,-1,2,-2,1,-1};
int main(){
	cin>>n>>m>>x>>y;
	for(int i=0;i<9;i++){
		int s=x+u[i],t=y+v[i];
		if(s>=0&&s<n&&t>=0&&t<m) b[s][t]=1;
	}
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			if(i==0&&j==0) a[i][j]=1;
			else if(b[i][j]) a[i][j]=0;
			else a[i][j]=a[i-1][j]+a[i][j-1];
		}
	}
	cout<<a[n][m];
}
