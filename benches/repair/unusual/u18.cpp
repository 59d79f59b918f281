#include<bits/stdc++.h>
#define pb push_back
#define fi first
using namespace std;
int n,m,a,b;long long jy[33][33];bool used[33][33];
int gcd(int a,int b){return b?gcd(b,a%b):a;}
int pd(int x,int y){
if((x==a&&y==b)||(x==a+1&&y==b+2)||(x==a+2&&y==b+1)||(x==a+2&&y==b+1)||(x==a+1&&y==b-2)||(x==a-1&&y==b-2)||(x==a-2&&y==b-1)||(x==a-2&&y==b+1)||(x==a-1&&y==b+2))return 1;
else return 0;}
int dfs(int x,int y){
if(x>n||y>m||pd(x,y))return 0;
if(x==n&&y==m)return 1;
if(used[x][y])return jy[x][y];
long long r=dfs(x+1,y)+dfs(x,y+1);
used[x][y]=1;jy[x][x]=r;//记忆化
return r;}
int main(){ios::sync_with_stdio(0);cin.tie(0);
cin>>n>>m>>a>>b;
// for(int i=0;i<=n;i++)for(int j=0;j<=m;j++)cerr<<pd(i,j);
cout<<dfs(0,0)<<'\n';}
