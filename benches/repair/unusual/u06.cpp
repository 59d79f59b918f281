#include<cstdio>
#include<cctype>
#define ll long long
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define ABS(x) (x>0?x:-x)
#define INF 0x3f3f3f3f
#define mod 1000000007
inline int read(){int s=0;char c=getchar();while(!isdigit(c))c=getchar();if(isdigit(c)){s=s*10+c-48;c=getchar();}return s;}
inline void write(ll x){if(x>9)write(x/10);putchar(x%10+48);}
ll f[2][50];int N,M,X,Y;
inline bool ck(int i,int j){int u=ABS(i-X),v=ABS(j-Y);return (!u&&!v)||(u==1&&v==2)||(u==2&&v==1);}
signed main(){
	N=read()+1,M=read()+1,X=read(),Y=read();
	f[0][1]=1;
	rep(i,1,N)rep(j,1,M)f[i&1][j]=ck(i,j)?0:f[i&1^1][j]+f[i&1][j-1];
	write(f[N&1][M]);puts("");
	return 0;//QAQ
}
