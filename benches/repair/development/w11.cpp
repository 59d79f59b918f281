#include<bits/stdc++.h>
using namespace std;
long long f[25][25],n,m,x,y;
int main(){cin>>n>>m>>x>>y;x++,y++;f[0][1]=1;
for(int i=1;i<=n+1;i++)for(int j=1;j<=m+1;j++)if(!(abs(i-x)+abs(j-y)==3||i==x&&j==y))f[i][j]=f[i-1][j]+f[i][j-1];
cout<<f[n][m];}
