#include<bits/stdc++.h>
using namespace std;
struct gezi{
	long long shu;
	bool wei;
	int id;
}g[30][30];
struct dian{int x,y;}B,M;
int ax[8]={-2,-2,-1,-1,1,1,2,2};
int ay[8]={-1,1,-2,2,-2,2,-1,1};
int main()
{
	cin>>B.x>>B.y>>M.x>>M.y;
	B.x+=2;B.y+=2;
	M.x+=2;M.x+=2;
	g[M.x][M.y].wei=1;
	for(int i=0;i<8;i++)
		if(M.y+ay[i]>=0)
			g[M.x+ax[i]][M.y+ay[i]].wei=1;
	g[2][1].shu=1;
	for(int i=2;i<=B.x;i++)
	{
		for(int j=2;j<=B.y;j++)
		{
			if(!g[i][j].wei)
			g[i][j].shu=g[i-1][j].shu+g[i][j-1].shu;
		}
	}
	cout<<g[B.x][B.y].shu;
	return 0;
}
