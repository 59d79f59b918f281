#include<cstdio>
#include<cstring>
#include<algorithm>
#include<cmath>
using namespace std;
struct point
{
	int x;
	int y;
}B,H,kz[10];
long long jy[26][26];
long long ans;
int tot;
void add(int a,int b)
{
	if(a<=0||b<=0) return;
	tot++;
	kz[tot].x=a;
	kz[tot].y=b;
}
bool bad(int a,int b)
{
	for(int i=1;i<tot;i++)
	{
		if(kz[i].x==a&&kz[i].y==b)
			return true;
	}
	return false;
}
/* TLE 40
void dfs(int a,int b)
{
	if(a==B.x&&b==B.y){ans++;return;}
	if(a<B.x&&!bad(a+1,b))dfs(a+1,b);
	if(b<B.y&&!bad(a,b+1))dfs(a,b+1);
}
*/
long long dfs(int a,int b)
{
	if(a>B.x||b>B.y) return 0;
	if(a==B.x&&b==B.y) return 1;
	if(bad(a,b)) return 0;
	if(jy[a][b]!=-1) return jy[a][b];
	int t=0;
	t+=dfs(a+1,b);
	t+=dfs(a,b+1);
	jy[a][b]=t;
	return t;
}
int main()
{
	scanf("%d%d",&B.x,&B.y);
	scanf("%d%d",&H.x,&H.y);
	memset(jy,-1,sizeof jy);
	tot=0;
	add(H.x,H.y);
	add(H.x+2,H.y+1);
	add(H.x+1,H.y+2);
	add(H.x-1,H.y+2);
	add(H.x-2,H.y+1);
	add(H.x-2,H.y-1);
	add(H.x-1,H.y-2);
	add(H.x+1,H.y-2);
	add(H.x+2,H.y-1);
	ans=dfs(0,0);
	printf("%lld\n",ans);
	return 0;
}
