#include<stdio.h>
int main()
{
	int n,m,x,y,i,j,k;
	int p[8]={1,2,2,1,-1,-2,-2,-1},q[8]={2,1,-1,-2,-2,-1,1,2};
	int map[21][21];
	int way[21][21]={0};
	printf("请输入B点和马的坐标：");
	scanf("%d %d %d %d",&n,&m,&x,&y);
	for(i=0;i<21;i++)
		for(j=0;j<21;j++)
			map[i][j]=1;
	map[x][y]=0;
	for(k=0;k<8;k++)
		if(x+p[k]>=0&&x+p[k]<=20&&y+q[k]>=0&&y+q[k]<=20)
			map[x+p[k]][y+q[k]]=0;
	way[0][0]=1;
	for(i=0;i<=n;i++)
		for(j=0;j<=m;j++)
		{
			if(i>0) way[i][j]+=way[i-1][j];
			if(j>0) way[i][j]+=way[i][j-1];
			way[i][j]*=map[i][j];
		}
	printf("共有%d条路径\n",way[n][m]);
	return 0;
}
