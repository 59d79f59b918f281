#include<bits/stdc++.h>
#define mk make_pair
#define int long long
using namespace std;
map<int,int> jl;
set<pair<int,int> > s;
int n,m,x,y;
int bianhao(int a,int b){return a*20+b;}
int go(int a,int b){
	if(a>n||b>m)return 0;
	if(s.count(mk(a,b)))return 0;
	if(a==n&&b==m)return 1;
	int k=bianhao(a,b);
	if(jl.count(k))return jl[k];
	int r=go(a+1,b);
	r+=go(a,b+1);
	return jl[k]=r;
}
signed main(){
	cin>>n>>m>>x>>y;
	s.insert(mk(x,y));
	for(int i=-2;i<=2;i++)
	  for(int j=-2;j<2;j++)
	    if(abs(i*j)==2)s.insert(mk(x+i,y+j));
	//cout<<s.size()<<endl;
	cout<<go(0,0);
	return 0;
}
