#include<iostream>
#include<cstring>
using namespace std;
struct gj{
	int w[30];
	int len;
}f[24][24];
bool stop[26][26];
int n,m,x,y;
gj jia(gj a,gj b){//高精度加法
	gj c;
	memset(c.w,0,sizeof(c.w));
	c.len=max(a.len,b.len);
	for(int i=1;i<=c.len;i++){
		c.w[i]=a.w[i]+b.w[i];
		if(c.w[i]>=10){
			c.w[i]-=10;
			c.w[i+1]++;
		}
	}
	if(c.w[c.len+1]) c.len++;
	return c;
}
void out(gj a){
	for(int i=a.len;i>=1;i--) cout<<a.w[i];
	cout<<endl;
}
int main(){
	cin>>n>>m>>x>>y;
	n+=2,m+=2,x+=2,y+=2;
	stop[x][y]=1;
	stop[x-1][y-2]=stop[x-1][y+2]=stop[x+1][y-2]=stop[x+1][y+2]=1;
	stop[x-2][y-1]=stop[x-2][y+1]=stop[x+2][y-1]=stop[x+2][y+1]=1;
	f[1][2].len=1;
	f[1][2].w[1]=1;
	for(int i=2;i<=n;i++){
		for(int j=2;j<=m;j++){
			if(!stop[i][j]) f[i][j]=jia(f[i-1][j],f[i][j-1]);
		}
	}
	out(f[n][m]);
	return 0;
}
