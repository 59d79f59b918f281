#include<iostream>
#include<stdio.h>
using namespace std;
int s[23][23];
bool t[23][23];
int bx,by,cx,cy;
int flag,w;
void horse(int x,int y)
{
	t[x][y]=1;
	if(x>=1 and y>=2)t[x-1][y-2]=1;
	if(x>=2 and y>=1)t[x-2][y-1]=1;
	if(x>=1)t[x-1][y+2]=1;
	if(x>2)t[x-2][y+1]=1;
	if(y>=2)t[x+1][y-2]=1;
	if(y>=1)t[x+2][y-1]=1;
	t[x+1][y+2]=1;
	t[x+2][y+1]=1;
}
int main()
{
	cin>>bx>>by>>cx>>cy;
	horse(cx,cy);
	flag=1;
	for(int i=0;i<=bx;i++)
	{
		if(t[i][0]==1)flag=0;//后面都走不到了
		s[i][0]=flag;
	}
	for(int i=1;i<=by;i++)
	{
		if(t[i][0]==1)flag=0;
		s[0][i]=flag;
	}
	for(int i=1;i<=bx;i++)
	{
		for(int j=1;j<=by;j++)
		{
			s[i][j]=s[i-1][j]+s[i][j-1];
			if(t[i][j]==1)
			{
				s[i][j]=0;
			}
			//cout<<s[i][j]<<"  ";
		}
		//cout<<"\n";
	}
	if(s[bx][by]==0)cout<<-1;
	else cout<<s[bx][by];
	return 0;
}
