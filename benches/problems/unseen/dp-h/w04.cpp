#include<cstdio>
#include<iostream>
#include<cstring>
using namespace std;
int H,W;
int a[1003][1003];
int fangan[1003][1003];
char ch;
void shuru(){
    scanf("%d %d",&H,&W);
    for(int i=1;i<=H;i++){
        for(int j=1;j<=W;j++){
            scanf("%c",&ch);
            if(ch=='#') a[i][j]=1;
            else a[i][j]=0;
        }
    }
}
void jisuan(){
    fangan[1][0]=1;
    for(int i=1;i<=H;i++){
        for(int j=1;j<=W;j++){
            if(a[i][j]==1) fangan[i][j]=0;//墙
            else fangan[i][j]=(fangan[i-1][j]+fangan[i][j-1])%100000007;
        }
    }
}
int main(){
    shuru();
    jisuan();
    printf("%d\n",fangan[H][W]);
    return 0;
}
