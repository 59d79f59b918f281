#include<iostream>
#include<algorithm>
using namespace std;
long long c[45][45],sum;
long long w[12];
struct P{int x,y;}p[12];
int n,m,hx,hy,k;
//容斥 总数减去经过马的
bool cmp(P a,P b){
    return a.x<b.x||(a.x==b.x&&a.y>b.y);
}
long long jc(int t){
    long long s=1;
    for(int i=2;i<=t;i++)s*=i;
    return s;
}
void yanghui(){
    for(int i=0;i<40;i++){
        c[i][0]=1;
        for(int j=1;j<=i;j++){
            c[i][j]=c[i-1][j]+c[i-1][j-1];
        }
    }
}
long long go(int x1,int y1,int x2,int y2){
    if(x2<x1||y2<y1)return 0;
    //return jc(x2-x1+y2-y1)/jc(x2-x1)/jc(y2-y1);  爆了
    return c[x2-x1+y2-y1][x2-x1];
}
void push(int x,int y){
    if(x<0||y<0)return;
    if(x>n||y>m)return;
    if(x==n&&y==m)return;//终点不用算
    k++;
    p[k].x=x;p[k].y=y;
}
int main(){
    cin>>n>>m>>hx>>hy;
    yanghui();
    push(hx,hy);
    push(hx-2,hy-1);push(hx-2,hy+1);
    push(hx-1,hy-2);push(hx-1,hy+2);
    push(hx+1,hy-2);push(hx+1,hy+2);
    push(hx+2,hy-1);push(hx+2,hy+1);
    sort(p+1,p+k+1,cmp);
    sum=go(0,0,n,m);
    for(int i=1;i<=k;i++){
        w[i]=go(0,0,p[i].x,p[i].y);
        for(int j=1;j<i;j++){
            w[i]-=go(0,0,p[j].x,p[j].y)*go(p[j].x,p[j].y,p[i].x,p[i].y);
        }
        sum-=w[i]*go(p[i].x,p[i].y,n,m);
    }
    if(sum<0)sum=0;
    cout<<sum;
    return 0;
}
