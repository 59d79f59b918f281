#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
unsigned int f[30][30];int n,m,x,y;bool v[30][30];
int main(){cin>>n>>m>>x>>y;
rep(i,0,22)rep(j,0,22)if((i-x)*(i-x)+(j-y)*(j-y)==5)v[i][j]=1;
v[x][y]=1;f[0][0]=1;
rep(i,0,n)rep(j,0,m){if(v[i][j])continue;f[i+1][j]+=f[i][j];f[i][j+1]+=f[i][j];}
cout<<f[n][m];}
