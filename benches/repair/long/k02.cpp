#include <bits/stdc++.h>
#define ll long long
#define For(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
const int N=45;
const int INF=0x3f3f3f3f;
ll f[N][N];
bool s[N][N];
int bx,by,mx,my;
int fx[]={0,-2,-1,1,2,2,1,-1,-2};
int fy[]={0,1,2,2,1,-1,-2,-2,-1};
inline int read(){
	int x=0,w=1;char ch=getchar();
	while(ch<'0'||ch>'9'){
		if(ch=='-')w=-1;
		ch=getchar();
	}
	while(ch>='0'&&ch<='9'){
		x=x*10+ch-'0';
		ch=getchar();
	}
	return x*w;
}
inline void write(int x){
	if(x<0){putchar('-');x=-x;}
	if(x>9)write(x/10);
	putchar(x%10+'0');
}
ll ksm(ll a,ll b){
	ll r=1;
	while(b){if(b&1)r*=a;a*=a;b>>=1;}
	return r;
}
signed main(){
	//freopen("P1002_3.in","r",stdin);
	bx=read();by=read();
	mx=read();my=read();
	bx+=2;by+=2;//防越界
	mx++;my++;
	For(i,0,N-1)For(j,0,N-1)f[i][j]=0,s[i][j]=false;
	For(i,1,8){
		int tx=mx+fx[i],ty=my+fy[i];
		if(tx<0||ty<0)continue;
		s[tx][ty]=1;
	}
	f[2][2]=1;
	For(i,2,bx){
		For(j,2,by){
			if(s[i][j])continue;
			//f[i][j]=max(f[i][j],f[i-1][j]+f[i][j-1]);
			f[i][j]=f[i-1][j]+f[i][j-1];
		}
	}
	/*For(i,2,bx){
		For(j,2,by)printf("%5lld",f[i][j]);
		puts("");
	}*/
	write(f[bx][by]);
	putchar('\n');
	return 0;
}
