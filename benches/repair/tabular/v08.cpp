#include<bits/stdc++.h>
#define ll long long
using namespace std;
int n,m,x,y;
ll memo[25][25];
bool ctrl(int a,int b){
    int p=abs(a-x),q=abs(b-y);
    return p*q==2||p+q==0;
}
int dfs(int a,int b){
    if(a<0||b<0) return 0;
    if(ctrl(a,b)) return 0;
    if(a==0&&b==0) return 1;
    if(memo[a][b]!=-1) return memo[a][b];
    return memo[a][b]=dfs(a-1,b)+dfs(a,b-1);
}
int main(){
    memset(memo,-1,sizeof(memo));
    cin>>n>>m>>x>>y;
    cout<<dfs(n,m)<<endl;
    return 0;
}
