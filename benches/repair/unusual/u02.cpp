#include<cstdio>
#include<cstring>
#include<cmath>
#include<algorithm>
using namespace std;
long long a[30][30];int n,m,mx,my,ans,t;
int main()
{
scanf("%d%d%d%d",&n,&m,&mx,&my);
n+=2;m+=2;mx+=2;my+=2;
	for(int i=2;i<=n;i++)
	for(int j=2;j<=m;j++)a[i][j]=1;
//马
a[mx-1][my-2]=0;a[mx-1][my+2]=0;
a[mx+1][my-2]=0;a[mx+1][my+2]=0;
a[mx-2][my-1]=0;a[mx-2][my+1]=0;
a[mx+2][my-1]=0;a[mx+2][my+1]=0;
	for(int i=2;i<=n;i++)
	for(int j=2;j<=m;j++)
	{
		if(i==2||j==2)continue;
		if(a[i][j]!=0)a[i][j]=a[i-1][j]+a[i][j-1];
		//printf("%d ",a[i][j]);
	}
printf("%d",a[n][m]);
return 0;}
