#include<iostream>
#include<iomanip>
using namespace std;
int main()
{
	int n,m,cx,cy,i,j,k;
	int f[25][25]={0};
	bool keyi[25][25]={true};
	int mx[9]={0,2,2,-2,-2,1,1,-1,-1};
	int my[9]={0,1,-1,1,-1,2,-2,2,-2};
	cin>>n>>m>>cx>>cy;
	for(k=0;k<9;k++)
	{
		i=cx+mx[k];
		j=cy+my[k];
		if(0<=i<=n&&0<=j<=m)
			keyi[i][j]=false;
	}
	f[0][0]=1;
	for(i=1;i<=n;i++)
		if(keyi[i][0]) f[i][0]=f[i-1][0];
	for(j=1;j<=m;j++)
		if(keyi[0][j]) f[0][j]=f[0][j-1];
	for(i=1;i<=n;i++)
		for(j=1;j<=m;j++)
			if(keyi[i][j])
				f[i][j]=f[i-1][j]+f[i][j-1];
	cout<<f[n][m];
	//while(1);
	return 0;
}
