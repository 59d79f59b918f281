#include<bits/stdc++.h>
#define int long long
#define For(i,l,r) for(int i=l;i<=r;i++)
using namespace std;
inline int read(){
	int s=0,w=1;char ch=getchar();
	while(ch<'0'||ch>'9'){if(ch=='-')w=-1;ch=getchar();}
	while(ch>='0'&&ch<='9')s=s*10+ch-'0',ch=getchar();
	return s*w;
}
const int fx[]={0,-2,-1,1,2,2,1,-1,-2};
const int fy[]={0,1,2,2,1,-1,-2,2,-1};
int f[50][50],g[50][50];
signed main(){
	int n=read()+2,m=read()+2,x=read()+2,y=read()+2;
	For(i,0,8) g[x+fx[i]][y+fy[i]]=1;
	f[2][2]=1;
	For(i,2,n) For(j,2,m) if(!g[i][j]) f[i][j]=max(f[i][j],f[i-1][j]+f[i][j-1]);
	printf("%d\n",f[n][m]);
	return 0;
}
