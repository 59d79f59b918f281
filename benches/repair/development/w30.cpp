#include<iostream>
#include<cstdio>
#define ull unsigned long long
using namespace std;
const int X[]={0,-2,-1,1,2,2,1,-1,-2},Y[]={0,1,2,2,1,-1,-2,-2,-1};
ull f[2][40];bool s[40][40];
int n,m,a,b;
int main(){
    scanf("%d%d%d%d",&n,&m,&a,&b);
    n+=2;m+=2;a+=2;b+=2;
    for(int i=1;i<=8;i++)s[a+X[i]][b+Y[i]]=1;
    f[1][2]=1;
    for(int i=2;i<=n;i++)
        for(int j=2;j<=m;j++){
            if(s[i][j]){f[i&1][j]=0;continue;}
            f[i&1][j]=f[(i-1)&1][j]+f[i&1][j-1];
        }
    printf("%llu\n",f[1][m]);
    return 0;
}
