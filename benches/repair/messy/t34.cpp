#include<iostream>
using namespace std;
int n,m,x,y;
int c[100][100];
long long total;
int best=9999;
void ma(int p,int q)
{
	c[p][q]=3;
	c[p+1][q+2]=3;
	c[p+2][q+1]=3;
	if(p>=1)c[p-1][q+2]=3;
	if(p>=2)c[p-2][q+1]=3;
	if(q>=1)c[p+2][q-1]=3;
	if(q>=2)c[p+1][q-2]=3;
	if(p>=2&&q>=1)c[p-2][q-1]=3;
	if(p>=1&&q>=2)c[p-1][q-2]=3;
}
void search1(int i,int j)
{
	if(i==n&&j==m)
	{
		total=total+1;
	}
	else
	{
		if(i+1<=n&&c[i+1][j]==0)//向下
		{
			c[i+1][j]=1;
			search1(i+1,j);
			c[i+1][j]=0;
		}
		if(j+1<=m&&c[i][j+1]==0)//向右
		{
			c[i][j+1]=1;
			search1(i,j+1);
		}
	}
}
int main()
{
	cin>>x>>y>>n>>m;
	total=0;
	ma(x,y);
	search1(0,0);
	cout<<total;
	return 0;
}
