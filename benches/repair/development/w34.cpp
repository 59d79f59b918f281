#include<bits/stdc++.h>
using namespace std;
int n,m,p,q;
long long rec[22][22];
bool vis[22][22];
bool danger(int x,int y){
    int a=abs(x-p),b=abs(y-q);
    return a+b==0||(max(a,b)==2&&min(a,b)==1);
}
long long solve(int x,int y){
    if(x<0||y<0||danger(x,y)) return 0;
    if(x+y==0) return 1;
    if(vis[x][y]) return rec[x][y];
    
    rec[x][y]=solve(x-1,y)+solve(x,y-1);
    return rec[x][y];
}
int main(){
    cin>>n>>m>>p>>q;
    cout<<solve(n,m)<<endl;
}
