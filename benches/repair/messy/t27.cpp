#include<bits/stdc++.h>
#define int long long
#define endl '\n'
using namespace std;
const int N = 1e2+10;
int n,m,sx,sy;
int mem[N][N];
set<pair<int,int> > st;
int dx[]={0,1,1,2,2,-1,-1,-2,-2};
int dy[]={0,2,-2,1,-1,2,-2,1,-1};

int gcd_(int a,int b){return b?gcd_(b,a%b):a;}

int dfs(int x,int y)
{
	if(x<0 || y<0) return 0;
	if(st.count({x,y})) return 0;
	if(x==1 && y==1) return 1;
	if(mem[x][y]) return mem[x][y];
	int res=0;
	res+=dfs(x-1,y);
	res+=dfs(x,y-1);
	return mem[x][y]=res;
}

void solve()
{
	cin>>n>>m>>sx>>sy;
	st.clear();
	for(int i=0;i<9;i++)
	{
		int a=sx+dx[i],b=sy+dx[i];
		st.insert({a,b});
	}
	// for(auto t:st) cout<<t.first<<' '<<t.second<<endl;
	cout<<dfs(n,m)<<endl;
}

signed main()
{
	ios::sync_with_stdio(0);
	cin.tie(0),cout.tie(0);
	int _=1;
	// cin>>_;
	while(_--) solve();
	return 0;
}
