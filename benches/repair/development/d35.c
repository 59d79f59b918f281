#include<stdio.h>
#include<stdlib.h>
int n,m,p,q;
int count=0;
int ma(int x,int y)
{
	if(x==p&&y==q)
		return 1;
	if(abs(x-p)==1&&abs(y-q)==2)
		return 1;
	if(abs(x-p)==2&&abs(y-p)==1)
		return 1;
	return 0;
}
long long zou(int x,int y)
{
	if(ma(x,y))
		return 0;
	if(x==0&&y==0)
		return 1;
	else if(x==0)
		return zou(x,y-1);
	else if(y==0)
		return zou(x-1,y);
	else
		return zou(x-1,y)+zou(x,y-1);
}
int main()
{
	long long s;
	scanf("%d%d%d%d",&n,&m,&p,&q);
	s=zou(n,m);
	printf("%lld\n",s);
	return 0;
}
