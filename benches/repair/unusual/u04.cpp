#include<iostream>
#include<stdlib.h>
using namespace std;
int mp[16][16],vis[100];
int n,m,p,q;long long tot=0;
int xx[]={0,-2,-1,1,2,2,1,-1,-2},yy[]={0,1,2,2,1,-1,-2,-2,-1};
void zou(int x,int y){
    if(x==n&&y==m){tot++;return;}
    if(mp[x][y]==1) return ;
    //vis[x]=1;
    if(x<n) zou(x+1,y);
        if(y<m) zou(x,y+1);
    //vis[x]=0;
}
int main(){
    cin>>n>>m>>p>>q;
    mp[p][q]=1;
    for(int i=1;i<=8;i++)
    if(p+xx[i]>0&&q+yy[i]>0) mp[p+xx[i]][q+yy[i]]=1;
    zou(0,0);
    cout<<tot;
    //system("pause");
}
