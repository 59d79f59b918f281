#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
struct node
{
	int x,y;
}now,nxt;
queue<node> q;
int n,m,hx,hy;
long long way[21][21];
bool vis[21][21],no[21][21];
int d[2][2]={{1,0},{0,1}};
int h[8][2]={{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
void bfs()
{
	now.x=0;now.y=0;
	q.push(now);
	way[0][0]=1;
	while(!q.empty())
	{
		now=q.front();
		q.pop();
		for(int i=0;i<2;i++)
		{
			nxt.x=now.x+d[i][0];
			nxt.y=now.y+d[i][1];
			if(nxt.x>n||nxt.y>m) continue;
			if(no[nxt.x][nxt.y]) continue;
			if(!vis[nxt.x][nxt.y])
			{
				vis[nxt.x][nxt.y]=1;
				q.push(nxt);
				way[nxt.x][nxt.y]+=way[now.x][now.y];
			}
		}
	}
}
int main()
{
	cin>>n>>m>>hx>>hy;
	no[hx][hy]=1;
	for(int i=0;i<8;i++)
		if(hx+h[i][0]>=0&&hy+h[i][1]>=0)
			no[hx+h[i][0]][hy+h[i][1]]=1;
	bfs();
	cout<<way[n][m];
}
