#include<bits/stdc++.h>
using namespace std;
double ans[30][30];
int kz[30][30];
int n,m,x,y,t;
void ma(int x,int y)
{
	kz[x][y]=1;
	for(int i=-2;i<=2;i++)
	{
		for(int j=-2;j<=2;j++)
		{
			if(i==0||j==0||abs(i)==abs(j)) continue;
			if(x+i<0||y+j<0) continue;
			kz[x+i][y+j]=1;
		}
	}
}
int main()
{
	cin>>n>>m>>x>>y;
	ma(x,y);
	ans[1][1]=1;
	for(int i=1;i<=n+1;i++)
	{
		for(int j=1;j<=m+1;j++)
		{
			if(i+j==2) continue;
			if(kz[i-1][j-1]==0) ans[i][j]=ans[i-1][j]+ans[i][j-1];
		}
	}
	cout<<ans[n+1][m+1]<<endl;
	return 0;
}
