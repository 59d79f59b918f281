#include<iostream>
#include<queue>
using namespace std;
struct node
{
	int x,y;
};
queue<node> q;
char tu[105][105];
int num[105][105];
bool vis[105][105];
int fx[3]={0,1,0},fy[3]={0,0,1};
int n,m,bushu;
void bfs()
{
	q.push({1,1});
	num[1][1]=1;
	vis[1][1]=1;
	while(!q.empty())
	{
		node t=q.front();
		q.pop();
		for(int i=1;i<=2;i++)
		{
			int xx=t.x+fx[i],yy=t.y+fy[i];
			if(xx>n||yy>m) continue;//越界
			if(tu[xx][yy]=='#') continue;
			num[xx][yy]+=num[t.x][t.y];
			if(vis[xx][yy]==0)
			{
				vis[xx][yy]=1;
				q.push({xx,yy});
			}
		}
	}
}
int main()
{
	cin>>n>>m;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			cin>>tu[i][j];
	bfs();
	cout<<num[n][m];
	return 0;
}
