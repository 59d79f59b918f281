#include<iostream>
#include<cstdio>
#include<cmath>
#include<cstdlib>
#define ull unsigned long long
using namespace std;
inline int read(){
    int x=0,f=1;char ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){x=x*10+ch-'0';ch=getchar();}
    return x*f;
}
int bx,by,mx,my;
ull f[30];
inline bool check(int x,int y){
    if(x==mx&&y==my) return 1;
    return abs(mx-x)+abs(my-y)==3;
}
int main(){
    bx=read()+1,by=read()+1,mx=read()+1,my=read()+1;
    f[1]=1;
    for(register int i=1;i<=bx;i++){
        for(register int j=1;j<=by;j++){
            if(check(i,j)){
                continue;
            }
            f[j]+=f[j-1];//滚动数组
        }
    }
    cout<<f[by]<<endl;
    return 0;
}
