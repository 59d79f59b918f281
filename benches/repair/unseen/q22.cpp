#include <bits/stdc++.h>
#define ll long long
#define re register
#define For(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
const int N=40;
const int INF=0x3f3f3f3f;
const int dx[9]={0,-2,-1,1,2,2,1,-1,-2};
const int dy[9]={0,1,2,2,1,1,-2,-2,-1};
ll f[N][N];
bool vis[N][N];
int bx,by,mx,my,cnt;
inline int read(){
    int s=0,w=1;char ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')w=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){s=s*10+ch-'0';ch=getchar();}
    return s*w;
}
void dbg(){
    For(i,2,bx){
        For(j,2,by) cerr<<vis[i][j]<<' ';
        cerr<<'\n';
    }
}
int main(){
    //freopen("P1002_3.in","r",stdin);
    bx=read();by=read();
    mx=read();my=read();
    bx+=2;by+=2;
    mx+=2;my+=2;//防止越界
    For(i,1,8){
        int tx=mx+dx[i],ty=my+dy[i];
        //if(tx<0||ty<0)continue;
        vis[tx][ty]=true;
    }
    //dbg();
    //f[2][2]=1;
    f[2][1]=1;
    For(i,2,bx){
        For(j,2,by){
            if(vis[i][j])continue;
            //f[i][j]=max(f[i][j],f[i-1][j]+f[i][j-1]);
            f[i][j]=f[i-1][j]+f[i][j-1];
        }
    }
    printf("%d\n",f[bx][by]);
    return 0;
}
