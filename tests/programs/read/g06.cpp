#include<iostream>
#include<cstring>
using namespace std;
long long jiyi[25][25];
bool no[25][25];
int n,m,a,b;
int xx[9]={0,1,2,2,1,-1,-2,-2,-1},yy[9]={0,2,1,-1,-2,-2,-1,1,2};
int dg(int i,int j)
{
	if(i<0||j<0)return 0;
	if(no[i][j])return 0;
	if(i==0||j==0)return 1;
	if(jiyi[i][j]!=-1)return jiyi[i][j];
	return jiyi[i][j]=dg(i-1,j)+dg(i,j-1);
}
int main()
{
	memset(jiyi,-1,sizeof(jiyi));
	cin>>n>>m>>a>>b;
	for(int k=0;k<9;k++)
	{
		int u=a+xx[k];
		int v=b+yy[k];
		if(u<0||v<0||u>n||v>m)continue;
		no[u][v]=true;
	}
	long long daan=dg(n,m);
	cout<<daan<<endl;
	//system("pause");
	return 0;
}
