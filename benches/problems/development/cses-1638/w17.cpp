//滚动数组优化
#include<iostream>
#include<cstdio>
#include<string>
using namespace std;
const int p=1000000007;
int n,now,last;
//int f[1001][1001];
int f[2][1005];
string s[1005];
int qumo(long long x){
	return x%p;
}
int main(){
	cin>>n;
	for(int i=1;i<=n;i++){
		cin>>s[i];
		s[i]=" "+s[i];
	}
	if(s[1][1]=='*'||s[n][n]=='*'){
		puts("0");
		return 0;
	}
	for(int i=1;i<=n;i++){
		now=i%2;
		last=1-now;
		for(int j=1;j<=n;j++){
			if(i==1&&j==1){
				f[now][j]=1;
				continue;
			}
			if(s[i][j]=='*') continue;
			f[now][j]=qumo(f[last][j]+f[now][j-1]);
		}
	}
	cout<<f[now][n]<<endl;
	return 0;
}
