#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
typedef long long LL;
struct node{
    int x,y;
    int step;
};
queue<node> q;
LL cnt[32][32];
int book[32][32];   //0没走过 1走过 2马
int nx[2][2]={{0,1},{1,0}};
int hs[8][2]={{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{1,2}};
int n,m,sx,sy;
void bfs(){
    node st;
    st.x=0;st.y=0;st.step=0;
    q.push(st);
    cnt[0][0]=1;
    book[0][0]=1;
    while(!q.empty()){
        node u=q.front();
        q.pop();
        for(int k=0;k<2;k++){
            node v;
            v.x=u.x+nx[k][0];
            v.y=u.y+nx[k][1];
            v.step=u.step+1;
            if(v.x>n||v.y>m) continue;
            if(book[v.x][v.y]==2) continue;
            cnt[v.x][v.y]+=cnt[u.x][u.y];
            if(v.x==n&&v.y==m){
                return;//到了
            }
            if(book[v.x][v.y]==0){
                book[v.x][v.y]=1;
                q.push(v);
            }
        }
    }
}
int main(){
    cin>>n>>m>>sx>>sy;
    memset(book,0,sizeof(book));
    memset(cnt,0,sizeof(cnt));
    book[sx][sy]=2;
    for(int i=0;i<8;i++){
        int tx=sx+hs[i][0];
        int ty=sy+hs[i][1];
        if(tx<0) tx=0;
        if(ty<0) ty=0;
        book[tx][ty]=2;
    }
    bfs();
    cout<<cnt[n][m]<<endl;
    return 0;
}
