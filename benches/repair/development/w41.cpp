#include<stdio.h>
#include<math.h>
#include<stdlib.h>
long long w[22][22];
bool c[20][20];
int n,m,x,y;
int ax[8]={1,2,2,1,-1,-2,-2,-1};
int ay[8]={2,1,-1,-2,-2,-1,1,2};
int main(){
	scanf("%d%d%d%d",&n,&m,&x,&y);
	c[x][y]=true;
	for(int i=0;i<8;i++)if(x+ax[i]>=0&&y+ay[i]>=0)c[x+ax[i]][y+ay[i]]=true;
	w[1][1]=1;
	for(int s=1;s<=n+m;s++)//按斜线推
		for(int i=0;i<=n;i++){
			int j=s-i;
			if(j<0||j>m||c[i][j])continue;
			w[i+1][j+1]=w[i][j+1]+w[i+1][j];
		}
	printf("%lld",w[n+1][m+1]);
	return 0;
}
