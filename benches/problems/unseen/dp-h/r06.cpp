#include<iostream>
#include<cstdio>
using namespace std;
typedef long long ll;
const ll P=1000000007LL;
ll g[1005][1005];
int h,w;
bool readCell(){
	int c=getchar();
	while(c!='.'&&c!='#'&&c!=EOF) c=getchar();
	return c=='.';
}
int main(){
	scanf("%d %d",&h,&w);
	for(int i=1;i<=h;i++){
		for(int j=1;j<=w;j++){
			if(!readCell()) continue;
			if(i==1&&j==1) g[i][j]=1;
			else if(i==1) g[i][j]=g[i][j-1];
			else if(j==1) g[i][j]=g[i-1][j];
			else g[i][j]=g[i-1][j]+g[i][j-1]%P;
		}
	}
	cout<<g[h][w]%P<<endl;
	return 0;
}
