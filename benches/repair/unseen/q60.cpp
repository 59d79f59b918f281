#include<iostream>
#include<cstring>
#include<ctime>
using namespace std;
const int maxn=30;
int n,m,X,Y;
long long rem[maxn][maxn];
bool horse[maxn][maxn],vis[maxn][maxn];
int d[2][2]={{1,0},{0,1}};
void work(int x,int y)//把马放上去
{
	horse[x][y]=true;
	horse[x-1][y-2]=true;  horse[x-2][y-1]=true;
	horse[x-2][y+1]=true;  horse[x-1][y+2]=true;
	horse[x+1][y+2]=true;  horse[x+2][y+1]=true;
	horse[x+2][y-1]=true;  horse[x-1][y-2]=true;
}
long long dfs(int x,int y)
{
	if(horse[x][y]) return 0;
	if(x==n&&y==m) return 1;
	if(vis[x][y]) return rem[x][y];
	vis[x][y]=true;
	int res=0;
	for(int k=0;k<2;k++)
	{
		int u=x+d[k][0];
		int v=y+d[k][1];
		if(u<=n&&v<=m)
		{
			res+=dfs(u,v);
		}
	}
	//vis[x][y]=false;
	rem[x][y]=res;
	return res;
}
int main()
{
	cin>>n>>m>>X>>Y;
	n+=2,m+=2;
	X+=2,Y+=2;
	work(X,Y);
	//记忆化 老师上课讲的
	cout<<dfs(0,0)<<endl;
	//cout<<(double)clock()/CLOCKS_PER_SEC;
	return 0;//求AC qwq
}
