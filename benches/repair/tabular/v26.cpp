#include<bits/stdc++.h>
#define int long long
using namespace std;
int ans[50][50],flag[50][50];
int xx[8]={-2,-2,-1,-1,1,1,2,2};
int yy[8]={-1,1,-2,2,-2,2,-1,1};
signed main()
{
	int a,b,c,d;
	cin>>a>>b>>c>>d;
	flag[c][d]=1;
	for(int i=0;i<8;i++) flag[c+2+xx[i]][d+2+yy[i]]=1;
	ans[1][2]=1;
	for(int i=2;i<=a+2;i++)
	{
		for(int j=2;j<=b+2;j++)
		{
			ans[i][j]=ans[i-1][j]+ans[i][j-1];
			if(flag[i][j]) ans[i][j]=0;
//			cout<<ans[i][j]<<" ";
		}
//		cout<<endl;
	}
	cout<<ans[a+2][b+2];
	return 0;
}
