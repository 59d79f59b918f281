#include<stdio.h>
#include<stdlib.h>
#define mod 1000000007
char map[1002][1002];
long long way[1002][1002];
long long add(long long a,long long b)
{
	return (a+b)%mod;
}
int main()
{
	int h,w,i,j,k;
	scanf("%d %d",&h,&w);
	for(i=0;i<h;i++)
	{
		scanf("%s",map[i]);
	}
	for(i=0;i<h;i++)
	{
		for(j=0;j<w;j++)
		{
			if(i==0&&j==0)
			{
				way[i][j]=1;
				continue;
			}
			if(map[i][j]=='#')
				continue;
			if(i>0)   //from up
				way[i][j]=add(way[i][j],way[i-1][j]);
			else if(j>0)   //from left
				way[i][j]=add(way[i][j],way[i][j-1]);
		}
	}
	printf("%lld\n",way[h][w]);
	return 0;
}
