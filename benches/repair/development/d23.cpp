#include<iostream>
#include<iomanip>
using namespace std;
long long b[30][30];
int a[30][30],n,m,x,y,s;
int e[9]={0,2,1,-1,-2,-2,-1,1,2};
int r[9]={0,1,2,2,1,-1,-2,-2,-1};
void out()
{
	for(int i=0;i<=n;i++)
	{
		for(int j=0;j<=m;j++) cout<<setw(5)<<b[i][j];
		cout<<endl;
	}
}
int main()
{
	cin>>n>>m>>x>>y;
	for(int i=0;i<=8;i++)
	{
		x=x+e[i];
		y=y+r[i];
		if(x>=0&&y>=0) a[x][y]=1;
	}
	b[0][0]=1;
	for(int i=0;i<=n;i++)
	for(int j=0;j<=m;j++)
	{
		if(a[i+1][j]==0) b[i+1][j]+=b[i][j];
		if(a[i][j+1]==0) b[i][j+1]+=b[i][j];
	}
	//out();
	cout<<b[m][n];
	return 0;
}
