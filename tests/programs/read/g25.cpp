#include<bits/stdc++.h>
#define fi first
#define se second
using namespace std;
stack<pair<int,int> > zhan;
int n,m,x,y,ans;
bool anquan(int a,int b){
	if(a>n||b>m)return false;
	if(a==x||b==y)return false;
	if(abs(a-x)*abs(b-y)==2)return false;
	return true;
}
int main(){
	cin>>n>>m>>x>>y;
	zhan.push({0,0});
	while(zhan.size()){
		pair<int,int> t=zhan.top();
		zhan.pop();
		if(t.fi==n&&t.se==m){
			ans++;
			continue;
		}
		if(anquan(t.fi+1,t.se))zhan.push({t.fi+1,t.se});
		if(anquan(t.fi,t.se+1))zhan.push({t.fi,t.se+1});
	}
	cout<<ans;
	return 0;
}
