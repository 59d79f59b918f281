#include<stdio.h>
#include<math.h>
#define M 30
int a[M][M];
double b[M][M];
void out(int n,int m){
	int i,j;
	for(i=0;i<=n;i++){
		for(j=0;j<=m;j++)printf("%3d",a[i][j]);
		printf("\n");
	}
}
int main(){
	int n,m,x,y,i,j,sum;
	scanf("%d,%d,%d,%d",&n,&m,&x,&y);
	n=n+2;
	m=m+2;
	x=x+2;
	y=y+2;
	for(i=0;i<M;i++){
		for(j=0;j<M;j++){
			a[i][j]=0;b[i][j]=0;
		}
	}
	a[x][y]=2;
	a[x+1][y+2]=1;a[x+1][y-2]=1;
	a[x-1][y+2]=1;a[x-1][y-2]=1;
	a[x+2][y+1]=1;a[x+2][y-1]=1;
	a[x-2][y+1]=1;a[x-2][y-1]=1;
	/*out(n,m);*/
	b[1][2]=1;
	b[2][1]=1;
	for(i=2;i<=n;i++){
		for(j=2;j<=m;j++){
			if(a[i][j]!=1){
				b[i][j]=b[i-1][j]+b[i][j-1];
			}
			else{
				b[i][j]=0;
			}
		}
	}
	/*sum=b[n][m];
	printf("%d",sum);*/
	printf("%lf",b[n][m]);
	return 0;
}
