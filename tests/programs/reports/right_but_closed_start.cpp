#include<iostream>
#include<cstdlib>
using namespace std;
long long s[22][22];
int n,m,x,y;
bool weixian(int i,int j){
    return (i==x&&j==y)||abs(i-x)*abs(j-y)==2;
}
int main(){
    cin>>n>>m>>x>>y;
    for(int i=0;i<=n;i++){
        for(int j=0;j<=m;j++){
            if(i==0&&j==0) s[i][j]=1;
            else if(weixian(i,j)) s[i][j]=0;
            else if(i==0) s[i][j]=s[i][j-1];
            else if(j==0) s[i][j]=s[i-1][j];
            else s[i][j]=s[i-1][j]+s[i][j-1];
        }
    }
    cout<<s[n][m]<<endl;
    return 0;
}
