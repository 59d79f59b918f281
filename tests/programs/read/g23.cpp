#include<bits/stdc++.h>
using namespace std;
class Qipan{
public:
    long long f[22][22];
    bool ma[30][30];
    int n,m;
    void fangma(int x,int y){
        ma[x][y]=1;
        for(int i=-1;i<=1;i+=2)
            for(int j=-2;j<=2;j+=4){
                ma[x+i][y+j]=1;
                ma[x+j][y+j]=1;
            }
    }
    long long suan(){
        f[1][2]=1;
        for(int i=2;i<=n;i++)
            for(int j=2;j<=m;j++)
                f[i][j]=ma[i][j]?0:f[i-1][j]+f[i][j-1];
        return f[n][m];
    }
}Q;
int main(){
    int a,b,c,d;
    cin>>a>>b>>c>>d;
    Q.n=a+2;Q.m=b+2;
    Q.fangma(c+2,d+2);
    cout<<Q.suan();
}
