#include<stdio.h>
#include<string.h>
#define MAX 26
int way[MAX][MAX];
char map[MAX][MAX];
int n,m;
int inside(int a,int b)
{
	if(a>=0&&a<n&&b>=0&&b<m)return 1;
	return 0;
}
void horse(int a,int b)
{
	int i,j;
	if(inside(a,b))map[a][b]='#';
	for(i=-2;i<=2;i++)
	{
		for(j=-2;j<=2;j++)
		{
			if(i*i+j*j==5&&inside(a+i,b+j))
				map[a+i][b+j]='#';
		}
	}
}
int main(void)
{
	int x,y,i,j,temp;
	scanf("%d%d",&n,&m);
	scanf("%d%d",&x,&y);
	memset(map,'.',sizeof(map));
	horse(x,y);
	/*for(i=0;i<=n;i++){
		for(j=0;j<=m;j++)putchar(map[i][j]);
		putchar('\n');
	}*/
	way[1][0]=1;
	way[0][1]=1;
	for(i=0;i<=n;i++)
	{
		for(j=0;j<=m;j++)
		{
			if(map[i][j]=='#')continue;
			way[i+1][j]+=way[i][j];//向下
			way[i][j+1]+=way[i][j];//向右
		}
	}
	printf("%d\n",way[n][m]);
	return 0;
}
