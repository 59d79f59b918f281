#include <cstdio>
#include <utility>
#include <array>
template<int N>struct Pascal{long long c[N][N];constexpr Pascal():c{}{for(int i=0;i<N;i++){c[i][0]=1;for(int j=1;j<=i;j++)c[i][j]=c[i-1][j-1]+c[i-1][j];}}};
constexpr Pascal<41> P;
static_assert(P.c[40][20]==137846528820LL,"oops");
constexpr int X[]={-2,-2,-1,-1,0,1,1,2,2},Y[]={-1,1,-2,2,0,-2,2,-1,1};
constexpr long long W(int a,int b){return a<0||b<0?0:P.c[a+b][a];}
int n,m,x,y;
template<int K>long long go(int a,int b){
  int u=x+X[K],v=y+Y[K];
  long long w=W(u-a,v-b);
  return go<K+1>(a,b)-(w?w*go<K+1>(u,v):0);
}
template<>long long go<9>(int a,int b){return W(n-a,m-b);}
auto main()->int{if(std::scanf("%d%d%d%d",&n,&m,&x,&y)==4)std::printf("%lld\n",go<0>(0,0));}
