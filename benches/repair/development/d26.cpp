#include<bits/stdc++.h>
using namespace std;
int A,B,C,D;
long long ditu[30][30];
int zou[8][2]={1,2,1,-2,-1,2,-1,-2,2,1,2,-1,-2,1,-2,-1};
void chushihua()
{
	for(int i=0;i<=20;i++)
		for(int j=0;j<20;j++)
			ditu[i][j]=1;
}
int main()
{
	cin>>A>>B>>C>>D;
	chushihua();
	ditu[C][D]=0;
	for(int i=0;i<8;i++)
	{
		int p=C+zou[i][0],q=D+zou[i][1];
		if(p<0) p=0;
		if(q<0) q=0;
		ditu[p][q]=0;
	}
	for(int i=0;i<=A;i++)
	{
		for(int j=0;j<=B;j++)
		{
			if(ditu[i][j]==0||i+j==0) continue;
			if(i==0) ditu[i][j]=ditu[i][j-1];
			else if(j==0) ditu[i][j]=ditu[i-1][j];
			else ditu[i][j]=ditu[i-1][j]+ditu[i][j-1];
		}
	}
	cout<<ditu[A][B];
	return 0;
}
