#include<bits/stdc++.h>
using namespace std;
int n,m,mx,my,ans=0;
int v[30][30];
int dx[3]={0,1,0};
int dy[3]={0,0,1};
int ddx[10]={0,1,1,2,2,-1,-1,-2,-2};
int ddy[10]={0,2,-2,1,-1,2,-2,1,1};
int lx[100],ly[100];
void shuchu(int k)
{
	for(int i=1;i<k;i++)
	cout<<"("<<lx[i]<<","<<ly[i]<<")->";
	cout<<endl;
}
void search_(int x,int y,int k)
{
	if(x==n&&y==m)
	{
		ans++;
		//shuchu(k);
		return ;
	}
	for(int i=1;i<=2;i++)
	{
		int xx=x+dx[i];
		int yy=y+dy[i];
		if(xx>n||yy>m) return ;
		if(v[xx][yy]==0)
		{
			v[xx][yy]=1;
			lx[k]=xx;ly[k]=yy;
			search_(xx,yy,k+1);
		}
		v[xx][yy]=0;//回溯
	}
}
int main()
{
	cin>>n>>m;
	cin>>mx>>my;
	for(int i=0;i<=n;i++)
	{
		for(int j=0;j<=m;j++)
		{
			v[i][j]=0;
		}
	}
	for(int i=0;i<=8;i++)
	{
		if(mx+ddx[i]>=0&&my+ddy[i]>=0)
		v[mx+ddx[i]][my+ddy[i]]=1;
	}
	v[0][0]=1;
	search_(0,0,1);
	cout<<ans;
	return 0;
}
