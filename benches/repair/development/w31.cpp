#include<bits/stdc++.h>
using namespace std;
long long lujing[30][30];
int ma[30][30];
int main()
{
	int N,M,x,y;
	cin>>N>>M>>x>>y;
	ma[x][y]=1;
	if(x+1<=N&&y+2<=M)ma[x+1][y+2]=1;
	if(x+2<=N&&y+1<=M)ma[x+2][y+1]=1;
	if(x+2<=N&&y-1>=0)ma[x+2][y-1]=1;
	if(x+1<=M&&y-2>=0)ma[x+1][y-2]=1;
	if(x-1>=0&&y-2>=0)ma[x-1][y-2]=1;
	if(x-2>=0&&y-1>=0)ma[x-2][y-1]=1;
	if(x-2>=0&&y+1<=M)ma[x-2][y+1]=1;
	if(x-1>=0&&y+2<=M)ma[x-1][y+2]=1;
	lujing[0][0]=1;
	for(int i=0;i<=N;i++)
	{
		for(int j=0;j<=M;j++)
		{
			if(ma[i][j]==1)continue;
			if(i>=1)lujing[i][j]+=lujing[i-1][j];
			if(j>=1)lujing[i][j]+=lujing[i][j-1];
		}
	}
	cout<<lujing[N][M];
	return 0;
}
