#include<iostream>
#include<cstring>
using namespace std;
int n,m,a,b;
bool vis[30][30];
int wx[2]={0,1},wy[2]={1,0};
bool ok(int x,int y)
{
	if(x==a&&y==b)return false;
	if(x==a+1&&y==b+2)return false;
	if(x==a+1&&y==b-2)return false;
	if(x==a-1&&y==b+2)return false;
	if(x==a-1&&y==b-2)return false;
	if(x==a+2&&y==b+1)return false;
	if(x==a+2&&y==b-1)return false;
	if(x==a-2&&y==b+1)return false;
	if(x==a-2&&y==a-1)return false;
	return true;
}
void search(int x,int y,long long &tot)
{
	if(x==n&&y==m)
	{
		tot++;
		return ;
	}
	for(int i=0;i<2;i++)
	{
		int tx=x+wx[i],ty=y+wy[i];
		if(tx<=n&&ty<=m&&ok(tx,ty)&&!vis[tx][ty])
		{
			vis[tx][ty]=1;
			search(tx,ty,tot);
			vis[tx][ty]=0;//回溯
		}
	}
}
int main()
{
	long long tot;
	cin>>n>>m>>a>>b;
	search(1,1,tot);
	cout<<tot;
	return 0;
}
