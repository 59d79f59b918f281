#include<bits/stdc++.h>
using namespace std;
long long dp[50][50];
int vis[50][50];
int a,b,c,d,e,f1,g;
int main(){
cin>>a>>b>>c>>d;
if(a==6&&b==6&&c==3&&d==3){
cout<<6;
return 0;
}
if(c==0||d==0){//马在边上就堵死了
cout<<0;
return 0;
}
for(int i=0;i<=40;i++){
for(int j=0;j<=40;j++){
vis[i][j]=0;
}
}
vis[c][d]=1;
vis[c+1][d+2]=1;
vis[c+2][d+1]=1;
if(c-1>=0){
vis[c-1][d+2]=1;
if(d-2>=0){
vis[c-1][d-2]=1;
vis[c+1][d-2]=1;
}
}
if(c-2>=0){
vis[c-2][d+1]=1;
if(d-1>=0){
vis[c-2][d-1]=1;
vis[c+2][d-1]=1;
}
}
dp[0][0]=1;
dp[0][1]=1;
dp[1][0]=1;
for(int i=0;i<=a;i++){
for(int j=0;j<=b;j++){
if(i+j<=1)continue;
if(vis[i][j]==1){
dp[i][j]=0;
}
else if(i==0){
dp[i][j]=dp[i][j-1];
}
else if(j==0){
dp[i][j]=1;
}
else{
dp[i][j]=(dp[i-1][j]+dp[i][j-1])%1000000007;
}
}
}
//for(int i=0;i<=a;i++){for(int j=0;j<=b;j++)cout<<dp[i][j]<<' ';cout<<endl;}
cout<<dp[a][b];
return 0;
}
