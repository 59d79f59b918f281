#include<stdio.h>
int n,m,p,q;
long long jy[21][21];
/* 判断是不是马的控制点 */
int kz(int x,int y)
{
	if(x==p&&y==q) return 1;
	if((x==p+1||x==p-1)&&(y==q+2||y==q-2)) return 1;
	if(x==p+2||x==p-2&&(y==q+1||y==q-1)) return 1;
	return 0;
}
long long go(int x,int y)
{
	if(x>n||y>m) return 0;
	if(x==n&&y==m) return 1;
	if(kz(x,y)) return 0;
	if(jy[x][y]) return jy[x][y];
	jy[x][y]=go(x+1,y)+go(x,y+1);
	return jy[x][y];
}
int main(void)
{
	scanf("%d %d %d %d",&n,&m,&p,&q);
	printf("%lld\n",go(0,0));
	return 0;
}
