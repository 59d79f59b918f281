#include<iostream>
#include<cstring>
using namespace std;
int n,m,sum;
int mg[105][105],book[105][105];
int dx[2]={0,1},dy[2]={1,0};
void sou(int x,int y)
{
	if(x==n&&y==n)
	{
		sum=(sum+1)%100003;
		return;
	}
	for(int i=0;i<2;i++)
	{
		int xx=x+dx[i],yy=y+dy[i];
		if(xx<=n&&yy<=n&&!mg[xx][yy]&&!book[xx][yy])
		{
			book[xx][yy]=1;
			sou(xx,yy);
			book[xx][yy]=0;
		}
	}
}
int main()
{
	cin>>n>>m;
	for(int i=1;i<=m;i++)
	{
		int x,y;
		cin>>x>>y;
		mg[x][y]=1;
	}
	sou(1,1);
	cout<<sum;
	return 0;
}
