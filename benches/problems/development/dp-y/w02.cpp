#include<cstdio>
#include<algorithm>
#define ll long long
using namespace std;
const int N=100005,mod=1e9+7;
ll jc[N],ny[N],f[3005];
struct node{int x,y;}a[3005];
bool cmp(node u,node v){return u.x<v.x;}
ll ksm(ll b,ll e){
	ll r=1;
	for(;e;e>>=1,b=b*b%mod)
		if(e&1)r=r*b%mod;
	return r;
}
ll C(int n,int m){
	return jc[n]*ny[m]%mod*ny[n-m]%mod;
}
int main(){
	int h,w,n;
	scanf("%d%d%d",&h,&w,&n);
	jc[0]=1;
	for(int i=1;i<N;i++)jc[i]=jc[i-1]*i%mod;
	ny[N-1]=ksm(jc[N-1],mod-2);
	for(int i=N-1;i;i--)ny[i-1]=ny[i]*i%mod;
	for(int i=1;i<=n;i++)scanf("%d%d",&a[i].x,&a[i].y);
	sort(a+1,a+n+1,cmp);
	a[++n]={h,w};
	for(int i=1;i<=n;i++){
		f[i]=C(a[i].x+a[i].y-2,a[i].x-1);
		for(int j=1;j<i;j++)
			if(a[j].y<=a[i].y)
				f[i]=(f[i]-f[j]*C(a[i].x-a[j].x+a[i].y-a[j].y,a[i].x-a[j].x)%mod+mod)%mod;
	}
	printf("%lld\n",f[n]);
	return 0;
}
