#include<iostream>
#include<cmath>
using namespace std;
long long g[24][24];//g[i][j]表示从(i,j)到终点的方案数
int n,m,p,q;
bool pd(int i,int j)//判断能不能走
{
	if(i==p&&j==q) return false;
	if(abs(i-p)*abs(j-q)==2) return false;
	return true;
}
int main()
{
	cin>>m>>n>>p>>q;
	g[n][m]=1;
	for(int i=n;i>=0;i--)
	{
		for(int j=m;j>=0;j--)
		{
			if(i==n&&j==m) continue;
			if(pd(i,j)) g[i][j]=g[i+1][j]+g[i][j+1];
		}
	}
	cout<<g[0][0]<<endl;//输出答案
	return 0;
}
