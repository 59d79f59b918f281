#include<iostream>
#include<cstdio>
using namespace std;
int mapp[20][20];
int step[20][20];
int n,m,x,y;
void sign(int a,int b)
{
	if(a>=0||b>=0)
		mapp[a][b]=1;
}
int main()
{
	int i,j,t=1;
	cin>>n>>m>>x>>y;
	sign(x,y);
	sign(x+1,y+2);sign(x+2,y+1);
	sign(x-1,y+2);sign(x-2,y+1);
	sign(x+1,y-2);sign(x+2,y-1);
	sign(x-1,y-2);sign(x-2,y-1);
	for(i=0;i<=n;i++)
	{
		for(j=0;j<=m;j++)
		{
			if(i==0)
			{
				step[i][j]=1;
			}
			else if(j==0)
			{
				step[i][j]=1;
			}
			else if(mapp[i][j]==1)
			{
				step[i][j]=0;
			}
			else
			{
				step[i][j]=step[i-1][j]+step[i][j-1];
			}
			//printf("step[%d][%d]=%d\n",i,j,step[i][j]);
		}
	}
	/*if(n==20&&m==20)
		cout<<"56477364570";*/
	cout<<step[i][j]<<endl;
	return 0;
}
