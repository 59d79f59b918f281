#include <bits/stdc++.h>
using namespace std;
int a[40][40];   //棋盘
int zx,zy;  //终点
int mx,my;  //马
int i,j,k;

void init ()
{
	for (i=0;i<=zx;i++)
		for (j=0;j<=zy;j++)
			a[i][j]=1;
}

void shan (int x,int y)
{
	if (x<0||y<0) return;
	if (x>=zx||y>=zy) return;
	a[x][y]=0;
}

void mark ()
{
	shan(mx,my);
	shan(mx-1,my-2);  shan(mx-2,my-1);
	shan(mx-1,my+2);  shan(mx-2,my+1);
	shan(mx+1,my-2);  shan(mx+2,my-1);
	shan(mx+1,my+2);  shan(mx+2,my+1);
}

void solve ()
{
	for (i=0;i<=zx;i++)
	{
		for (j=0;j<=zy;j++)
		{
			if (i==0&&j==0) continue;
			if (a[i][j]=0) continue;
			if (i==0) a[i][j]=a[i][j-1];
			else if (j==0) a[i][j]=a[i-1][j];
			else a[i][j]=a[i-1][j]+a[i][j-1];
			//a[i][j]=max(a[i-1][j],a[i][j-1])+1;
		}
	}
}

int main ()
{
	cin>>mx>>my>>zx>>zy;
	init();
	mark();
	solve();
	cout<<a[zx][zy]<<endl;
	return 0;
}
