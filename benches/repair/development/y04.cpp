#include<cstdio>
#include<iostream>
#include<algorithm>
#include<cmath>
using namespace std;
long long a[105][105];
int main(){
	int n,m,x,y,k,t=0;
	cin>>n>>m>>x>>y;
	n=n+5;m=m+5;x=x+5;y=y+5;
	a[x][y]=-1;
	a[x-1][y-2]=-1;
	a[x-2][y-1]=-1;
	a[x-2][y+1]=-1;
	a[x-1][y+2]=-1;
	a[x+1][y+2]=-1;
	a[x+2][y+1]=-1;
	a[x+2][y-1]=-1;
	a[x+1][y+2]=-1;
	a[5][5]=1;
	for(int i=5;i<=n;i++){
		for(int j=5;j<=m;j++){
			if(i==5&&j==5)continue;
			if(a[i][j]==-1)continue;//是马就跳过
			if(a[i-1][j]==-1&&a[i][j-1]==-1){
				a[i][j]=0;
			}
			else if(a[i-1][j]==-1){
				a[i][j]=a[i][j-1];
			}
			else if(a[i][j-1]==-1){
				a[i][j]=a[i][j-1];
			}
			else{
			a[i][j]=a[i-1][j]+a[i][j-1];
			}
		}
	}
//	for(int i=5;i<=n;i++){
//		for(int j=5;j<=m;j++){
//			printf("%4lld",a[i][j]);
//		}
//		printf("\n");
//	}
	cout<<a[n][m];
	return 0;
}
