#include<cstdio>
int n,m;
int me[1000][1000];
int go(int x,int y)
{
	if(x<0||y<0) return 0;
	int &r=me[x][y];
	if(r) return r-1;
	r=(go(x-1,y)+go(x,y-1))%(100000+3)+1;
	return r-1;
}
int main()
{
	scanf("%d%d",&n,&m);
	me[0][0]=2;
	for(;m;m--)
	{
		int a,b;
		scanf("%d%d",&a,&b);
		me[--a][--b]=1;
	}
	//printf("%d\n",go(1,1));
	printf("%d\n",go(n-1,n-1));
	return 0;
}
