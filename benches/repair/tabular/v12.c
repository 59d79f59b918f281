#include<stdio.h>
long long a[23][23];
int main(){
	int n,m,x,y,i,j;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	for(i=0;i<=n;i++)
		for(j=0;j<=m;j++)
			a[i][j]=1;
	a[x][y]=0;
	a[x+1][y+2]=0;
	a[x+2][y+1]=0;
	if(x>=1) a[x-1][y+2]=0;
	if(x>2) a[x-2][y+1]=0;
	if(y>=1) a[x+2][y-1]=0;
	if(y>=2) a[x+1][y-2]=0;
	if(x>=1&&y>=2) a[x-1][y-2]=0;
	if(x>=2&&y>=1) a[x-2][y-1]=0;
	for(i=0;i<=n;i++){
		for(j=0;j<=m;j++){
			if(a[i][j]==0||(i==0&&j==0)) continue;
			if(i==0) a[i][j]=a[i][j-1];
			else if(j==0) a[i][j]=a[i-1][j];
			else a[i][j]=a[i-1][j]+a[i][j-1];
		}
	}
	printf("%lld",a[n][m]);
	return 0;
}
