#include<iostream>
using namespace std;
long long k[30][30];
bool h[30][30];
int main()
{
	int a,b,c,d;
	cin>>a>>b>>c>>d;
	for(int i=0;i<=a;i++)
		for(int j=0;j<=b;j++)
			if((i-c)*(i-c)+(j-d)*(j-d)==5) h[i][j]=1;
	h[c][d]=1;
	int t=0;
	while(t<=a&&!h[t][0]) k[t++][0]=1;
	
	while(t<=b&&!h[0][t]) k[0][t++]=1;
	for(int i=1;i<=a;i++)
		for(int j=1;j<=b;j++)
		{
			if(h[i][j]=1) k[i][j]=0;
			else k[i][j]=k[i-1][j]+k[i][j-1];
			//cout<<k[i][j]<<" ";
		}
	cout<<k[a][b];
	return 0;
}
