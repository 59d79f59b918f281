#include<iostream>
#include<cstdio>
#include<map>
using namespace std;
const long long MA=-114514;
long long p[33][33];
int ex,ey,cx,cy,orz;
inline long long val(int i,int j){
    if(i<0||j<0)return 0;
    if(p[i][j]==MA)return 0;
    return p[i][j];
}
inline void tag(int i,int j){
    if(i>=0&&j>=0)p[i][j]=MA;
}
int main(){
    cin>>ex>>ey>>cx>>cy;
    tag(cx,cy);
    tag(cx+2,cy+1);
    tag(cx+2,cy-1);
    tag(cx-2,cy+1);
    tag(cx-2,cy-1);
    tag(cx+1,cy+2);
    tag(cx+1,cy-2);
    tag(cx-1,cy+2);
    tag(cx-1,cy-2);
    //特判
    if(p[ex][ey]==MA){
        puts("0");
    }
    if(p[0][1]==MA||p[1][0]==MA){
        puts("0");
        return 0;
    }
    p[0][0]=1;
    for(int i=0;i<=ex;++i){
        for(int j=0;j<=ey;++j){
            if(p[i][j]!=0)continue;
            p[i][j]=val(i-1,j)+val(i,j-1);
            ++orz;
        }
    }
    //cout<<orz<<' ';
    cout<<val(ex,ey)<<endl;
    return 0;
}
