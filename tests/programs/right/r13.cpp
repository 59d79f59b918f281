#include <bits/stdc++.h>
using namespace std;
struct Cell{virtual ~Cell()=default;virtual int64_t ways()=0;};
struct Fixed final:Cell{int v;explicit Fixed(int a):v(a){}int64_t ways()override{return v;}};
struct Sum final:Cell{shared_ptr<Cell> a,b;int64_t c=-1;
  Sum(shared_ptr<Cell> p,shared_ptr<Cell> q):a(move(p)),b(move(q)){}
  int64_t ways()override{return ~c?c:c=a->ways()+b->ways();}};
int main()try{
  int n,m,x,y;cin.exceptions(ios::failbit);cin>>n>>m>>x>>y;
  assert(n<=20&&m<=20);
  shared_ptr<Cell> zero=make_shared<Fixed>(0);
  vector<shared_ptr<Cell>> r(m+2,zero);r[1]=make_shared<Fixed>(1);
  set<pair<int,int>> bad{{0,0},{1,2},{2,1}};
  for(int i=0;i<=n;i++)for(int j=0;j<=m;j++)
    if(bad.count({abs(i-x),abs(j-y)}))r[j+1]=zero;else r[j+1]=make_shared<Sum>(r[j],r[j+1]);
  printf("%" PRId64 "\n",r.back()->ways());
}catch(...){return 1;}
