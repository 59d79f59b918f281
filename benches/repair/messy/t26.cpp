#include<iostream>
#include<cstdio>
using namespace std;
long long s[28][28];
int main()
{
	int n,m,x,y,i,j,w=0,e=0;
	cin>>n>>m>>x>>y;
	for(i=0;i<=27;i++)
	{
		for(j=0;j<=27;j++)
		{
			s[i][j]=-2;//-2没算过 -1是马
		}
	}
	s[x][y]=-1;
	if(x>1&&y>0) s[x-2][y-1]=-1;
	if(x>1)      s[x-2][y+1]=-1;
	if(x>0&&y>1) s[x-1][y-2]=-1;
	if(x>0)      s[x-1][y+2]=-1;
	if(y>2)      s[x+1][y-2]=-1;
	             s[x+1][y+2]=-1;
	if(y>0)      s[x+2][y-1]=-1;
	             s[x+2][y+1]=-1;
	s[0][0]=1;
	for(i=0;i<=n;i++)
	{
		for(j=0;j<=m;j++)
		{
			if(s[i][j]==-2)
			{
				long long shang=0,zuo=0;
				if(i!=0)
				{
					if(s[i-1][j]!=-1) shang=s[i-1][j];
				}
				if(j!=0)
				{
					if(s[i][j-1]!=-1) zuo=s[i][j-1];
				}
				s[i][j]=shang+zuo;
			}
		}
	}
	cout<<s[n][m]<<endl;
	return 0;
}
