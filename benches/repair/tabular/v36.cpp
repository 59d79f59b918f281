#include<bits/stdc++.h>
using namespace std;
int d[105][105];int z[105][105];
int n,m,x,y;
int u[10]={0,1,2,2,1,-1,-2,-2,-1},w[10]={0,2,1,-1,-2,-2,-1,1,2};
int main(){
cin>>n>>m>>x>>y;
x++;y++;
for(int i=0;i<=8;i++){
    if(x+u[i]>0&&y+w[i]>0)z[x+u[i]][y+u[i]]=1;
}
d[1][1]=1;
for(int i=1;i<=n+1;i++){
    for(int j=1;j<=m+1;j++){
    if(i==1&&j==1)continue;
        if(z[i][j]!=1)d[i][j]=d[i-1][j]+d[i][j-1];
}}
cout<<d[n][m];
return 0;}
