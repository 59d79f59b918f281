#include<stdio.h>
#include<string.h>
int a[1000][1000];
int b[1000][1000];
int main(void){
	int n,m;
	int i,j,h,l;
	scanf("%d %d",&n,&m);
	memset(b,0,sizeof(b));
	for(i=1;i<=m;i++){
		scanf("%d %d",&h,&l);
		a[h][l]=1;
	}
	for(i=1;i<=n&&a[i][1]==0;i++)
		b[i][1]=1;
	for(j=1;j<=n&&a[1][j]==0;j++)
		b[1][j]=1;
	for(i=2;i<=n;i++){
		for(j=2;j<=n;j++){
			if(a[i][j]==0)
				b[i][j]=(b[i-1][j]+b[i][j-1])%10003;
		}
	}
	printf("%d",b[n][n]);
	return 0;
}
