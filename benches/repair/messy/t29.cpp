#include <iostream>
#include <stdio.h>
#include <string.h>
using namespace std;
long long int F[25][25];
int G[25][25];
int n,m,cx,cy,kase;

void setG(int r,int c){
    if(r<0||c<0||r>20||c>20)
        return;
    G[r][c]=0;
}

int main()
{
    while(scanf("%d%d%d%d",&n,&m,&cx,&cy)==4){
        kase++;
        memset(F,0,sizeof(F));
        memset(G,1,sizeof(G));
        setG(cx,cy);
        setG(cx-1,cy-2);setG(cx-1,cy+2);
        setG(cx+1,cy-2);setG(cx+1,cy+2);
        setG(cx-2,cy-1);setG(cx-2,cy+1);
        setG(cx+2,cy-1);setG(cx+2,cy+1);
        F[0][0]=1;
        int i=1;
        while(i<=n&&G[i][0]==1){
            F[i][0]=1;
            i++;
        }
        while(i<=m&&G[0][i]==1){
            F[0][i]=1;
            i++;
        }
        for(i=1;i<=n;i++){
            for(int j=1;j<=m;j++){
                if(G[i][j]==1)
                    F[i][j]=F[i-1][j]+F[i][j-1];
            }
        }
        int ans=F[n][m];
        //printf("Case %d: ",kase);
        cout<<ans<<endl;
    }
    return 0;
}
