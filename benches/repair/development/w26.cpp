#include<iostream>
#include<iomanip>
#include<cmath>
using namespace std;
int main(){
    int n,m,x,y;
    long long t[23][23]={};
    cin>>n>>m>>x>>y;
    for(int i=0;i<=n;i++)
        for(int j=0;j<=m;j++)
            if((abs(i-x)==1&&abs(j-y)==2)||(abs(i-x)==2&&abs(j-y)==1)||(i==x&&j==y))
                t[i+1][j+1]=-1;
    t[0][1]=1;
    for(int i=1;i<=n+1;i++){
        for(int j=1;j<=m+1;j++){
            if(t[i][j]==-1) continue;
            t[i][j]=t[i-1][j]+t[i][j-1];
        }
    }
    for(int i=1;i<=n+1;i++){
        for(int j=1;j<=m+1;j++) cout<<setw(5)<<t[i][j];
        cout<<endl;
    }
    cout<<t[n+1][m+1]<<endl;
    return 0;
}
