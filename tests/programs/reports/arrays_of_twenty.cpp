#include<iostream>
using namespace std;
bool ma[20][20];
long long f[20][20];
int n,m,x,y;
void biao(int a,int b){
    if(a<0||b<0||a>20||b>20) return;
    ma[a][b]=true;
}
int main(){
    cin>>n>>m>>x>>y;
    biao(x,y);
    biao(x-1,y-2);biao(x-2,y-1);
    biao(x-1,y+2);biao(x-2,y+1);
    biao(x+1,y-2);biao(x+2,y-1);
    biao(x+1,y+2);biao(x+2,y+1);
    f[0][0]=1;
    for(int i=0;i<=n;i++){
        for(int j=0;j<=m;j++){
            if(ma[i][j]) continue;
            if(i>0) f[i][j]+=f[i-1][j];
            if(j>0) f[i][j]+=f[i][j-1];
        }
    }
    cout<<f[n][m];
    return 0;
}
