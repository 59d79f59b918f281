#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
typedef long long LL;
struct node{int x,y;};
queue<node> q;
LL cnt[35][35];
bool jin[35][35],inq[35][35];
int n,m,hx,hy,step;
int mx[9]={0,2,1,-1,-2,-2,-1,1,2};
int my[9]={0,1,2,2,1,-1,-2,-2,-1};
LL zuhe(int a,int b){
    LL fenzi=1,fenmu=1;
    for(int i=1;i<=b;i++){
        fenzi*=a-i+1;
        fenmu*=i;
    }
    return fenzi/fenmu;
}
void tuozhan(node u,int x,int y){
    if(x>n||y>m||jin[x][y])return;
    cnt[x][y]+=cnt[u.x][u.y];
    if(!inq[x][y]){
        inq[x][y]=1;
        q.push((node){x,y});
    }
}
void bfs(){
    q.push((node){0,0});
    cnt[0][0]=1;
    while(!q.empty()){
        node u=q.front();q.pop();
        //if(u.x==n&&u.y==m){step++;continue;}
        //cout<<u.x<<","<<u.y<<" "<<cnt[u.x][u.y]<<endl;
        tuozhan(u,u.x+1,u.y);
        tuozhan(u,u.x,u.y+1);
    }
}
int main(){
    cin>>n>>m>>hx>>hy;
    if(hx>n||hy>m){//组合数
        cout<<zuhe(n+m,n)<<endl;
        return 0;
    }
    for(int i=0;i<9;i++){
        int a=hx+mx[i],b=hy+my[i];
        if(a>=0&&b>=0)jin[a][b]=1;
    }
    bfs();
    cout<<cnt[n][m]<<endl;
    return 0;
}
