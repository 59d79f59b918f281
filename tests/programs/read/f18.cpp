#include<iostream>
#include<cstdio>
#include<algorithm>
using namespace std;
char tu[26][26];
unsigned int f[26][26];
int n,m,X,Y;
int xx[]={0,1,2,2,1,-1,-2,-2,-1};
int yy[]={0,2,1,-1,-2,-2,-1,1,2};
int main()
{
	cin>>n>>m>>X>>Y;
	for(int i=0;i<26;i++)
	 for(int j=0;j<26;j++)
	  tu[i][j]='.';
	for(int i=0;i<=8;i++)
	{
		int u=X+xx[i],v=Y+xx[i];
		if(u<0&&v<0) continue;
		tu[u][v]='#';
	}
	f[0][0]=1;
	for(int i=0;i<=n;i++)
	 for(int j=0;j<=m;j++)
	 {
	 	if(tu[i+1][j]!='#') f[i+1][j]+=f[i][j];//往下走
	 	if(tu[i][j+1]!='#') f[i][j+1]+=f[i][j];//往右走
	 }
	cout<<f[n][m]<<endl;
	return 0;
}
