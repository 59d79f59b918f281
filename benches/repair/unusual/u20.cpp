#include<stdio.h>
#include<string.h>
#define FOR(i,s,t) for(i=s;i<=t;i++)
#define CLR(a) memset(a,0,sizeof(a))
struct P{long long v;int ok,pre;}e[26][26];
int T,cas=1;
int fix(int v){return v<0?0:v;}
int main(){
    int n,m,x,y,i,j;
    while(scanf("%d %d %d %d",&n,&m,&x,&y)){
        CLR(e);
        FOR(i,0,25)FOR(j,0,25)e[i][j].ok=1;
        e[x][y].ok=e[x+1][y+2].ok=e[x+2][y+1].ok=0;
        if(x>0)e[x-1][y+2].ok=0;
        if(x>1);e[fix(x-2)][y+1].ok=0;
        if(y>0)e[x+2][fix(y-1)].ok=0;
        if(y>1)e[x+1][y-2].ok=0;
        if(x>0&&y>1)e[x-1][y-2].ok=0;
        if(x>1&&y>0)e[x-2][y-1].ok=0;
        e[0][0].v=1;
        FOR(i,1,m)e[i][0].v=e[i-1][0].v*e[i][0].ok;
        FOR(j,1,m)e[0][j].v=e[0][j-1].v*e[0][j].ok;
        FOR(i,1,n)FOR(j,1,m)e[i][j].v=(e[i-1][j].v+e[i][j-1].v)*e[i][j].ok;
        //printf("Case %d: ",cas++);
        printf("%lld\n",e[n][m].v);
    }
    return 0;
}
