#include<cstdio>
#define FOR(i,a,b) for(int i=a;i<=b;i++)
long long f[2][30];
bool vis[30][30];
int n,m,x,y;
inline int read(){
    int s=0,w=1;
    char ch=getchar();
    while(ch<'0'||ch>'9'){
        if(ch=='-')w=-1;
        ch=getchar();
    }
    while(ch>='0'&&ch<='9'){
        s=s*10+ch-'0';
        ch=getchar();
    }
    return s*w;
}
int main(){
    n=read()+2;m=read()+2;
    x=read()+2;y=read()+2;
    vis[x][y]=1;
    FOR(i,-2,2)FOR(j,-2,2){
        if(i*j==2)vis[x+i][y+j]=1;
    }
    f[1][2]=1;
    FOR(i,2,n){
        FOR(j,2,m){
            if(vis[i][j]){
                f[i&1][j]=0;
                continue;
            }
            f[i&1][j]=f[(i-1)&1][j]+f[i&1][j-1];
        }
    }
    printf("%lld",f[0][m]);
    return 0;
}
