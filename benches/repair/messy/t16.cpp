#include<bits/stdc++.h>
using namespace std;
struct node{
    int x,y,step;
};
queue<node> q;
int n,m,cx,cy;
int ans;
int mp[50][50];
int hx[8]={-2,-2,-1,-1,1,1,2,2};
int hy[8]={-1,1,-2,2,-2,2,-1,-1};
bool ok(int x,int y){
    if(x<0||y<0) return false;
    if(x>n||y>m) return false;
    if(mp[x][y]==9) return false;
    return true;
}
void bfs(){
    node st;
    st.x=0;st.y=0;st.step=0;
    q.push(st);
    while(!q.empty()){
        node now=q.front();
        q.pop();
        if(now.x==n&&now.y==m){
            ans++;
            continue;
        }
        //if(mp[now.x][now.y]==1) continue;
        //mp[now.x][now.y]=1;
        if(ok(now.x+1,now.y)){
            q.push((node){now.x+1,now.y,now.step+1});
        }
        if(ok(now.x,now.y+1)){
            q.push((node){now.x,now.y+1,now.step+1});
        }
        //cout<<q.size()<<endl;
    }
}
int main(){
    ios::sync_with_stdio(false);
    cin>>n>>m>>cx>>cy;
    mp[cx][cy]=9;
    for(int i=0;i<8;i++){
        if(cx+hx[i]>=0&&cy+hy[i]>=0)
            mp[cx+hx[i]][cy+hy[i]]=9;
    }
    bfs();
    cout<<ans;
    return 0;
}
