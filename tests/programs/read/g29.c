#include<stdio.h>
int n,m,p,q;
int ma(int x,int y)
{
	if(x==p&&y==q)return 1;
	if(x==p+1&&y==q+2)return 1;
	if(x==p+1&&y==q-2)return 1;
	if(x==p-1&&y==q+2)return 1;
	if(x==p-1&&y==p-2)return 1;
	if(x==p+2&&y==q+1)return 1;
	if(x==p+2&&y==q-1)return 1;
	if(x==p-2&&y==q+1)return 1;
	if(x==p-2&&y==q-1)return 1;
	return 0;
}
long long zou(int x,int y)
{
	if(x<0||y<0||ma(x,y))return 0;
	if(x+y==0)return 1;
	return zou(x-1,y)+zou(x,y-1);
}
int main()
{
	scanf("%d %d %d %d",&n,&m,&p,&q);
	printf("%lld\n",zou(n,m));
	return 0;
}
