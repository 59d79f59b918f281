#include <stdio.h>
int main(){
	int dx[9]={0,1,1,-1,-1,2,2,-2,-2};
	int dy[9]={0,2,-2,2,-2,1,-1,1,-1};
	long long lu[21][21];
	int n,m,x,y,i,j,k;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	for(i=0;i<=n;i++){
		for(j=0;j<=m;j++){
			int flag;
			for(k=0;k<9;k++){
				if(x+dx[k]==i&&y+dy[k]==j) flag=1;
			}
			if(flag) lu[i][j]=0;//被马吃
			else if(i==0&&j==0) lu[i][j]=1;
			else if(i==0) lu[i][j]=lu[i][j-1];
			else if(j==0) lu[i][j]=lu[i-1][j];
			else lu[i][j]=lu[i-1][j]+lu[i][j-1];
		}
	}
	printf("%lld\n",lu[n][m]);
	return 0;
}
