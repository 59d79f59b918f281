#include<iostream>
using namespace std;
//倒着推，w[i][j]表示(i,j)到终点的方案数
long long w[26][26];
char c[26][26];
int N,M,X,Y;
void put(int a,int b)
{
	if(a<0||b<0)return;
	if(a>N||b>N)return;
	c[a][b]='#';
}
int main()
{
	cin>>N>>M>>X>>Y;
	put(X,Y);
	put(X+1,Y+2);
	put(X+2,Y+1);
	put(X-1,Y+2);
	put(X-2,Y+1);
	put(X+1,Y-2);
	put(X+2,Y-1);
	put(X-1,Y-2);
	put(X-2,Y-1);
	w[N][M]=1;
	for(int i=N;i>=0;i--)
	{
		for(int j=M;j>=0;j--)
		{
			if(i==N&&j==M)continue;
			if(c[i][j]=='#')w[i][j]=0;
			else w[i][j]=w[i+1][j]+w[i][j+1];
		}
	}
	cout<<w[0][0]<<endl;
	return 0;
}
