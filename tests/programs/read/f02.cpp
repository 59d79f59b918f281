#include<bits/stdc++.h>
#define ll long long
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
const int fx[]={0,-2,-1,1,2,2,1,-1,-2};
const int fy[]={0,1,2,2,1,-1,-2,-2,-1};
//马可以走到的位置
int bx,by,mx,my;
ll f[40][40],ans;
bool s[40][40];
int main(){
    scanf("%d%d%d%d",&bx,&by,&mx,&my);
    bx+=2;by+=2;
    mx+=2;mx+=2;
    f[2][2]=1;//初始化
    s[mx][my]=1;
    rep(i,1,8)
        s[mx+fx[i]][my+fy[i]]=1;
    rep(i,2,bx){
        rep(j,2,by){
            if(s[i][j])continue;
            f[i][j]=f[i-1][j]+f[i][j-1];//状态转移方程
            //f[i][j]=max(f[i][j],f[i-1][j]);
        }
    }
    ans=f[bx][by];
    printf("%lld\n",ans);
    return 0;
}
