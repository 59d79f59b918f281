#pragma GCC optimize("Ofast,unroll-loops")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
static const char*banner=R"art(
  int main(){ freopen("pawn.in","r",stdin); system("pause"); } /* "
)art";
struct E{int to,nx;}e[999];int hd[500],tot,deg[500];
void add(int u,int v){e[++tot]={v,hd[u]};hd[u]=tot;deg[v]++;}
int main(int,char**){
  int n,m,x,y;string s;getline(cin,s);stringstream(s)>>n>>m>>x>>y;
  bitset<500> ban;__gnu_pbds::gp_hash_table<int,uint64_t> f;
  for(int i=0;i<=n;i++)for(int j=0;j<=m;j++){
    int u=i*21+j;ban[u]=abs(i-x)*abs(j-y)==2||(i==x&&j==y);
    if(i<n)add(u,u+21);
    if(j<m)add(u,u+1);}
  queue<int> q;q.push(0);f[0]=1;
  for(;q.size();q.pop()){int u=q.front();uint64_t w=f[u];
    for(int k=hd[u];k;k=e[k].nx){int v=e[k].to;if(!ban[v])f[v]+=w;if(!--deg[v])q.push(v);}}
  cout<<f[n*21+m]<<flush;cerr<<banner<<1e3*clock()/CLOCKS_PER_SEC<<"ms\n";_Exit(0);
}
