#include<iostream>
using namespace std;
long long s[30][30];
int r[8]={2,1,-1,-2,-2,-1,1,2},c[8]={1,2,2,1,-1,-2,-2,-1};
int main()
{
	int n,m,x,y,flag=1;
	cin>>n>>m>>x>>y;
	s[x][y]=-1;
	for(int i=0;i<8;i++)
		if(x+r[i]>=0&&y+c[i]>=0) s[x+r[i]][y+c[i]]=-1;
	for(int i=0;i<=n;i++)
	{
		if(s[i][0]==-1) flag=0;
		s[i][0]=flag;
	}
	for(int j=1;j<=m;j++)
	{
		if(s[0][j]==-1) flag=0;
		s[0][j]=flag;
	}
	for(int i=1;i<=n;i++)
	   for(int j=1;j<=m;j++)
	   {
	   	if(s[i][j]==-1) s[i][j]=0;//遇到马
	   	else s[i][j]=s[i-1][j]+s[i][j-1];
	   }
	cout<<s[m][n]<<endl;
	return 0;
}
