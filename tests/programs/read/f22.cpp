#include <cstdio>
#include <cstring>
#include <iostream>
#define MAXN 30
#define For(i,l,r) for(int i=(l);i<=(r);++i)
using namespace std;
const int kx[9]={0,1,1,-1,-1,2,2,-2,-2};
const int ky[9]={0,2,-2,2,-2,1,-1,1,-1};
long long f[2][MAXN];
bool ban[MAXN][MAXN];
int n,m,x,y;
int main()
{
    scanf("%d%d%d%d",&n,&m,&x,&y);
    n+=2,m+=2,x+=2,y+=2;
    For(k,0,8) ban[x+kx[k]][y+ky[k]]=1;
    f[1][2]=1;
    For(i,2,n)
    {
        For(j,2,m)
        {
            if(ban[i][j])
            {
                f[i&1][j]=0;
                continue;
            }
            f[i&1][j]=f[i&1-1][j]+f[i&1][j-1];
        }
    }
    printf("%lld\n",f[m&1][m]);
    return 0;
}
