#include<bits/stdc++.h>
using namespace std;
int n,m,p,q;
long long mp[110][110];
bool ma[110][110];
int ans,maxx,minn=99999;
void init()
{
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			mp[i][j]=0;
	for(int i=1;i<=n;i++) mp[i][1]=1;
	for(int j=1;j<=m;j++) mp[1][j]=1;
}
void biaoji()
{
	ma[p][q]=true;
	ma[p+1][q+2]=true;
	ma[p+2][q+1]=true;
	if(p>1) ma[p-1][q+2]=true;
	else if(q>1) ma[p+2][q-1]=true;
	if(p>2) ma[p-2][q+1]=true;
	if(q>2) ma[p+1][q-2]=true;
	if(p>1&&q>2) ma[p-1][q-2]=true;
	if(p>2&&q>1) ma[p-2][q-1]=true;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			if(ma[i][j]) mp[i][j]=0;
}
void work()
{
	for(int i=2;i<=n;i++)
	{
		for(int j=2;j<=m;j++)
		{
			if(ma[i][j]==true)
			{
				mp[i][j]=0;
				break;
			}
			mp[i][j]=mp[i-1][j]+mp[i][j-1];
		}
	}
}
void print()
{
	ans=mp[n][m];
	cout<<ans<<endl;
}
int main()
{
	ios::sync_with_stdio(false);
	cin>>n>>m>>p>>q;
	n++,m++;//从1开始比较习惯
	init();
	biaoji();
	work();
	print();
	return 0;
}
