#include<cstdio>
#include<algorithm>
using namespace std;
const int dx[9]={0,-2,-1,1,2,2,1,-1,-2};
const int dy[9]={0,1,2,2,1,-1,-2,-2,-1};
long long f[2][30];
bool stop[30][30];
int n,m,x,y;
int main(){
    scanf("%d%d%d%d",&n,&m,&x,&y);
    n+=2;m+=2;x+=2;y+=2;
    for(int i=1;i<=8;i++) stop[x+dx[i]][y+dy[i]]=1;
    f[1][2]=1;
    for(int i=2;i<=n;i++){
        for(int j=2;j<=m;j++){
            if(stop[i][j]){
                f[i&1][j]=0;
                continue;
            }
            f[i&1][j]=f[(i-1)&1][j]+f[i&1][j-1];//滚动数组
        }
    }
    printf("%lld\n",f[m&1][m]);
    return 0;
}
