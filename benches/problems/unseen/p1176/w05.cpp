#include<bits/stdc++.h>
using namespace std;
struct dian{
    int x,y;
}z[10005];
int mp[1002][1002];
int s[1002][1002];
int n,m,sum=0;
int main(){
    ios::sync_with_stdio(false);
    cin>>n>>m;
    for(int i=1;i<=m;i++){
        cin>>z[i].x>>z[i].y;
    }
    for(int i=1;i<=m;i++){
        mp[z[i].x][z[i].y]=-1;//-1表示不能走
    }
    for(int i=1;i<=n;i++){
        for(int j=1;j<=n;j++){
            if(mp[i][j]==-1){
                s[i][j]=0;
            }
            else if(i==1&&j==1){
                s[i][j]=1;
            }
            else if(i==1){
                s[i][j]=s[i][j-1];
            }
            else if(j==1){
                s[i][j]=s[i-1][j];
            }
            else{
                s[i][j]=(s[i-1][j]+s[i][j-1])%100003;
            }
        }
    }
    cout<<s[n][m];
    return 0;
}
