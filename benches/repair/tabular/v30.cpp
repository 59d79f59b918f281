#include<iostream>
using namespace std;
struct point{
    int x,y;
}B,H;
int main(){
    cin>>B.x>>B.y>>H.y>>H.x;
    long long way[25][25];
    for(int i=0;i<25;i++)
        for(int j=0;j<25;j++)
            way[i][j]=0;
    way[1][0]=1;
    for(int i=1;i<=B.x+1;i++){
        for(int j=1;j<=B.y+1;j++){
            int u=i-1-H.x,v=j-1-H.y;
            if(u==0&&v==0) continue;
            if(u*v==2||u*v==-2) continue;
            way[i][j]=way[i-1][j]+way[i][j-1];
        }
    }
    cout<<way[B.x+1][B.y+1]<<endl;
    return 0;
}
