#include<bits/stdc++.h>
using namespace std;
double s[25][25];
bool can[25][25];
int n,m,mx,my;
int h[9]={0,-1,-2,-2,-1,1,2,2,1},l[9]={0,-2,-1,1,2,2,1,-1,-2};
int main()
{
	cin>>n>>m>>mx>>my;
	memset(can,true,sizeof can);
	for(int i=0;i<=8;i++)
	{
		if(mx+h[i]<0||my+l[i]<0) break;
		can[mx+h[i]][my+l[i]]=false;
	}
	s[0][0]=1;
	for(int i=0;i<=n;i++)
		for(int j=0;j<=m;j++)
			if(can[i][j])
			{
				if(i!=0) s[i][j]+=s[i-1][j];
				if(j!=0) s[i][j]+=s[i][j-1];
			}
	cout<<s[n][m];
	return 0;
}
