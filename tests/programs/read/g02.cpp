#include<bits/stdc++.h>
#define ll long long
#define For(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
const int fx[]={0,-2,-1,1,2,2,1,-1,-2};
const int fy[]={0,1,2,2,1,-1,-2,-2,-1};
int bx,by,mx,my;
ll f[40][40];
bool s[40][40];//马拦住的点
inline int read(){
    int x=0;char c=getchar();
    while(c<'0'||c>'9')c=getchar();
    while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar();
    return x;
}
int main(){
    scanf("%d%d%d%d",&bx,&by,&mx,&my);
    bx+=2;by+=2;mx+=2;my+=2;
    f[2][2]=1;
    For(i,1,8) s[mx+fx[i]][my+fy[i]]=1;
    For(i,2,bx){
        For(j,2,by){
            if(s[i][j])continue;
            f[i][j]=max(f[i][j],f[i-1][j]+f[i][j-1]);
            //cout<<f[i][j]<<" ";
        }
    }
    printf("%d\n",f[bx][by]);
    return 0;
}
