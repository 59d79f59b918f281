#include<stdio.h>
#include<string.h>
long long note[23][23];
int tx,ty,mx,my;
int cishu=0;
int bad(int x,int y)
{
	int a=x-mx;
	int b=y-my;
	if(a<0) a=-a;
	if(b<0) b=-b;
	if(a==0&&b==0) return 1;
	if(a==1&&b==2) return 1;
	if(a==2&&b==1) return 1;
	return 0;
}
long long f(int x,int y)
{
	cishu++;
	if(bad(x,y)==1)
	{
		return 0;
	}
	if(x==tx||y==ty)//到边上以后只能直走
	{
		return 1;
	}
	if(note[x][y]>=0)
	{
		return note[x][y];
	}
	int t1=f(x+1,y);
	int t2=f(x,y+1);
	note[x][y]=t1+t2;
	return note[x][y];
}
int main()
{
	scanf("%d%d%d%d",&tx,&ty,&mx,&my);
	for(int i=0;i<23;i++)
		for(int j=0;j<23;j++)
			note[i][j]=-1;
	long long ans=f(0,0);
	//printf("%d\n",cishu);
	printf("%lld",ans);
	return 0;
}
