#include<bits/stdc++.h>
using namespace std;
struct gjd{int len,s[40];}f[24][24];
int n,m,x,y;
gjd jia(gjd a,gjd b){//高精度加法
	gjd c;memset(&c,0,sizeof c);
	c.len=max(a.len,b.len);
	for(int i=0;i<c.len;i++){
		c.s[i]+=a.s[i]+b.s[i];
		if(c.s[i]>=10000){c.s[i]-=10000;c.s[i+1]++;}
	}
	if(c.s[c.len])c.len++;
	return c;
}
void shuchu(gjd a){
	for(int i=a.len-1;i>=0;i--)
		printf("%d",a.s[i]);
	puts("");
}
int main(){
	cin>>n>>m>>x>>y;
	f[0][1].len=1;f[0][1].s[0]=1;
	for(int i=0;i<=n;i++)
		for(int j=0;j<=m;j++){
			int p=abs(i-x),q=abs(j-y);
			if(p*q==2||p+q==0)continue;
			f[i+1][j+1]=jia(f[i][j+1],f[i+1][j]);
		}
	shuchu(f[n+1][m+1]);
	return 0;
}
