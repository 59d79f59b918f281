#include<bits/stdc++.h>
using namespace std;
//高精度 压4位
int f[30][30][12];
bool no[30][30];
int n,m,p,q,len;
//long long f[30][30];
void jia(int x,int y)
{
	int jinwei=0;
	for(int k=0;k<10;k++)
	{
		f[x][y][k]=f[x-1][y][k]+f[x][y-1][k]+jinwei;
		jinwei=f[x][y][k]/10000;
		f[x][y][k]%=10000;
	}
}
void shuchu(int x,int y)
{
	len=9;
	while(len>=0&&f[x][y][len]==0) len--;
	for(int k=len;k>=0;k--)
		printf("%d",f[x][y][k]);
	printf("\n");
}
int main()
{
	cin>>n>>m>>p>>q;
	n+=2; m+=2; p+=2; q+=2;
	no[p][q]=1;
	no[p+1][q+2]=no[p+1][q-2]=1;
	no[p-1][q-2]=no[p-1][q-2]=1;
	no[p+2][q+1]=no[p+2][q-1]=1;
	no[p-2][q+1]=no[p-2][q-1]=1;
	f[2][2][0]=1;
	for(int i=2;i<=n;i++)
	{
		for(int j=2;j<=m;j++)
		{
			if(i==2&&j==2) continue;
			if(no[i][j]) continue;
			//f[i][j]=f[i-1][j]+f[i][j-1];
			jia(i,j);
			//shuchu(i,j);
		}
	}
	shuchu(n,m);
	return 0;
}
