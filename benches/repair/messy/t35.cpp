// luogu-judger-enable-o2
#include<cstdio>
#include<cctype>
#include<iostream>
#define R register
#define For(i,l,r) for(R int i=l;i<=r;i++)
using namespace std;
namespace IO{
	inline void in(int &x){
		x=0;char c=getchar();
		while(!isdigit(c))c=getchar();
		while(isdigit(c))x=(x<<3)+(x<<1)+(c^48),c=getchar();
	}
	inline void out(int x){
		if(x<0)putchar('-'),x=-x;
		if(x>9)out(x/10);
		putchar(x%10+48);
	}
}
using namespace IO;
int n,m,u,v;
long long g[27][27];
bool w[27][27];
const int px[9]={0,1,2,2,1,-1,-2,-2,-1};
const int py[9]={0,2,1,-1,-2,-2,-1,1,2};
int main(){
	in(n),in(m),in(u),in(v);
	For(i,0,8){
		int s=u+px[i],t=v+py[i];
		if(s>=0&&t>=0)w[s][t]=1;
	}
	g[0][1]=g[1][0]=1;
	For(i,2,n){
		if(!w[i][0])g[i][0]=g[i-1][0];
	}
	For(i,2,m){
		if(!w[0][i])g[0][i]=g[0][i-1];
	}
	For(i,1,n){
		For(j,1,m){
			g[i][j]=w[i][j]?0:g[i-1][j]+g[i][j-1];
			//cerr<<i<<" "<<j<<" "<<g[i][j]<<endl;
		}
	}
	out(g[n][m]);
	return 0;
}
