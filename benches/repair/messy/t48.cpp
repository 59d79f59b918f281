#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
ll dp[35][35];
string s[35];
int n,m,x,y;
void ycl()//预处理
{
	for(int i=0;i<35;i++) s[i]=string(35,'o');
	s[x][y]='#';
	s[x-1][y-2]='#';s[x-2][y-1]='#';
	s[x+1][y-2]='#';s[x+2][y-1]='#';
	s[x-1][y+2]='#';s[x-2][y+1]='#';
	s[x+1][y+2]='#';s[x+2][y+1]='#';
}
void test()
{
	for(int i=3;i<=n;i++)
	{
		cout<<s[i].substr(3,m-2)<<"\n";
	}
}
int main()
{
	cin>>n>>m>>x>>y;
	n+=3,m+=3,x+=3,y+=2;
	ycl();
	//test();
	dp[3][3]=1;
	for(int i=3;i<=n;i++)
	{
		for(int j=3;j<=m;j++)
		{
			if(s[i][j]=='#') continue;
			dp[i][j]=dp[i-1][j]+dp[i][j-1];
		}
	}
	if(dp[n][m]==0)
	{
		cout<<-1;
	}
	else
	{
		cout<<dp[n][m];
	}
	return 0;
}
