#include<cstdio>
#include<algorithm>
using namespace std;
const int maxn=1005;
int n,m;
int x[maxn],y[maxn];
int f[maxn][maxn];
bool no[maxn][maxn];
int add(int a,int b){
	a+=b;
	return a>=100003?a-100003:a;
}
int main(){
	scanf("%d%d",&n,&m);
	for(int i=1;i<=m;i++)
		scanf("%d%d",x+i,y+i);
	for(int i=1;i<=m;i++)
		no[x[i]][y[i]]=true;
	f[n+1][n]=1;
	for(int i=n;i>=1;i--)
		for(int j=n;j>=1;j--)
			if(!no[i][j])
				f[i][j]=add(f[i+1][j],f[i][j+1]);
	printf("%d",f[1][1]);
	return 0;
}
