#include<cstdio>
#include<iostream>
#include<cstring>
using namespace std;
int n,m,X,Y;
long long rem[25][25];
bool suanguo[25][25];
long long ans,maxx;
bool anquan(int i,int j)
{
	if(i==X && j==Y) return false;
	if((i==X-1 || i==X+1) && (j==Y-2 || j==Y+2)) return false;
	if(i==X-2 || i==X+2 && (j==Y-1 || j==Y+1)) return false;
	return true;
}
long long f(int i,int j)
{
	if(i>n || j>m) return 0;   //出界
	if(!anquan(i,j)) return 0;
	if(i==n && j==m) return 1;   //到了
	if(suanguo[i][j])
	{
		return rem[i][j];
	}
	int t=0;
	t+=f(i+1,j);
	t+=f(i,j+1);
	suanguo[i][j]=true;
	rem[i][j]=t;
//	printf("f(%d,%d)=%d\n",i,j,t);
	return t;
}
int main()
{
	freopen("pawn.in","r",stdin);
	freopen("pawn.out","w",stdout);
	scanf("%d %d",&n,&m);
	scanf("%d %d",&X,&Y);
	memset(rem,0,sizeof(rem));
	memset(suanguo,false,sizeof(suanguo));
	ans=f(0,0);
	cout<<ans<<endl;
//	fclose(stdin);
//	fclose(stdout);
	return 0;
}
