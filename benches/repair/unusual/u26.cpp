#include<cstdio>
#include<ctime>
#include<vector>
using namespace std;
typedef long long LL;
#define N 21
LL dp[N][N];bool kz[N][N];
int A,B,C,D,tmp;
void sz(int p,int q){kz[p][q]=1;}
int main(){
//	freopen("in.txt","r",stdin);
	scanf("%d%d",&A,&B);scanf("%d%d",&C,&D);
	++A,++B,++C,++D;sz(C,D);
	for(int s=-1;s<2;s+=2)
		for(int t=-1;t<2;t+=2)sz(C+s,D+2*t),sz(C+2*s,D+t);
	dp[1][1]=1;
	for(int i=1;i<=A;++i)
	for(int j=1;j<=B;++j)
	if(!kz[i][j])dp[i][j]=dp[i-1][j]+dp[i][j-1];//状态转移方程
	printf("%I64d\n",dp[A][B]);
//	printf("%.2lf",(double)clock()/CLOCKS_PER_SEC);
	return 0;
}
