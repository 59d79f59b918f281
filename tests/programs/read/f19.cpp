#include<bits/stdc++.h>
using namespace std;
long long a[105][105];
int main(){
	int n,m,x,y;
	bool f1=0,f2=0;
	cin>>n>>m>>x>>y;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			a[i][j]=1;
			int p=abs(i-x),q=abs(j-y);
			if(p*q==2||p+q==0) a[i][j]=0;
		}
	}
	//处理边界
	for(int i=0;i<=n;i++){
		if(a[i][0]==0) f1=1;
		if(f1) a[i][0]=0;
	}
	for(int i=0;i<=m;i++){
		if(a[0][i]==0) f2=1;
		if(f1) a[0][i]=0;
	}
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++){
			if(a[i][j]!=0){
				a[i][j]=a[i-1][j]+a[i][j-1];
			}
		}
	}
	cout<<a[n][m];
	return 0;
}
