#include <stdio.h>
#include <stdlib.h>
long long a[26][26];
int z[26][26];
int n,m,x,y;
int main(int argc, char *argv[]) {
	int i,j;
	scanf("%d%d%d%d",&n,&m,x,y);
	x=x+2;y=y+2;
	z[x][y]=1;
	for(i=-1;i<=1;i+=2)
		for(j=-2;j<=2;j+=4){
			z[x+i][y+j]=1;
			z[x+j][y+i]=1;
		}
	a[2][1]=1;
	for(i=2;i<=n+2;i++)
		for(j=2;j<=m+2;j++)
			if(z[i][j]!=1) a[i][j]=a[i-1][j]+a[i][j-1];
	printf("%I64d",a[n+2][m+2]);
	return 0;
}
