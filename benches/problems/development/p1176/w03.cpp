#include<bits/stdc++.h>
using namespace std;
int a[1002][1002];
bool za[1002][1002];//障碍
int main(){
	int n,k;
	cin>>n>>k;
	for(int i=0;i<k;i++){
		int p,q;
		cin>>p>>q;
		za[p][q]=1;
	}
	//边界
	for(int i=1;i<=n;i++){
		if(!za[i][1]) a[i][1]=1;
		if(!za[1][i]) a[1][i]=1;
	}
	for(int i=2;i<=n;i++){
		for(int j=2;j<=n;j++){
			if(za[i][j]) a[i][j]=0;
			else a[i][j]=a[i-1][j]+a[i][j-1];
			a[i][j]%=100003;
		}
	}
	cout<<a[n][n];
	return 0;
}
