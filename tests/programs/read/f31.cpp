#include<bits/stdc++.h>
using namespace std;
long long s[40][40];
int main()
{
	int n,m,x,y;
	cin>>n>>m>>x>>y;
	n+=2;m+=2;x+=2;y+=2;
	s[x][y]=-1;
	s[x+1][y+2]=-1;s[x+1][y-2]=-1;
	s[x-1][y+2]=-1;s[x-1][y-2]=-1;
	s[x+2][y+1]=-1;s[x+2][y-1]=-1;
	s[x-2][y+1]=-1;s[x-2][y-1]=-1;
	for(int i=2;i<=n;i++)
	{
		if(s[i][2]==-1) break;
		s[i][2]=1;
	}
	for(int i=2;i<=m;i++)
	{
		if(s[2][i]==-1) break;
		s[2][i]=1;
	}
	for(int i=3;i<=n;i++)
	{
		for(int j=3;j<=m;j++)
		{
			if(s[i][j]==-1) continue;
			if(s[i-1][j]==-1) s[i][j]=s[i][j-1];//上面是马
			if(s[i][j-1]==-1) s[i][j]=s[i-1][j];//左边是马
			else s[i][j]=s[i-1][j]+s[i][j-1];
		}
	}
	if(s[n][m]==-1) cout<<"No";
	else cout<<s[n][m];
	return 0;
}
