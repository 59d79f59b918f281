#include<iostream>
#include<cstdio>
#include<cstring>
using namespace std;
int n,m,mx,my,ans;
int f[30][30];
bool ma[30][30];
void biaoji(int x,int y)
{
	ma[x][y]=1;
	if(x-1>=0&&y-2>=0) ma[x-1][y-2]=1;
	if(x-2>=0&&y-1>=0) ma[x-2][y-1]=1;
	if(x-2>=0) ma[x-2][y+1]=1;
	if(x-1>=0) ma[x-1][y+2]=1;
	if(y-2>=0) ma[x+1][y-2]=1;
	if(y-1>=0) ma[x+2][y-1]=1;
	ma[x+2][y+1]=1;
	ma[x+1][y+2]=1;
}
int main()
{
	//freopen("P1002_3.in","r",stdin);
	memset(f,0,sizeof(f));
	memset(ma,0,sizeof(ma));
	cin>>n>>m>>mx>>my;
	biaoji(mx,my);
	for(int i=0;i<=n;i++)
	{
		if(ma[i][0]==0) f[i][0]=1;
		else f[i][0]=0;
	}
	for(int i=0;i<=m;i++)
	{
		if(ma[0][i]==0) f[0][i]=1;
		else f[0][i]=0;
	}
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=m;j++)
		{
			if(ma[i][j]==1) continue;
			f[i][j]=f[i-1][j]+f[i][j-1];//递推式
		}
	}
	/*for(int i=0;i<=n;i++)
	{
		for(int j=0;j<=m;j++) cout<<f[i][j]<<" ";
		cout<<endl;
	}*/
	cout<<f[n][m];
	return 0;
}
