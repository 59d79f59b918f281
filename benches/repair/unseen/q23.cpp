#include<iostream>
#include<cstring>
#include<cmath>
using namespace std;
long long jiyi[25][25];
int n,m,hx,hy;
long long tot=0;
bool kongzhi(int a,int b)
{
    if(a==hx&&b==hy) return true;
    if(abs(a-hx)==1&&abs(b-hy)==2) return true;
    if(abs(a-hx)==2&&abs(b-hy)==1) return true;
    return false;
}
/*
void dfs(int a,int b)
{
    if(a==n&&b==m){tot++;return;}
    if(!kongzhi(a+1,b)&&a<n) dfs(a+1,b);
    if(!kongzhi(a,b+1)&&b<m) dfs(a,b+1);
}
*/
int sou(int a,int b)
{
    if(a==n&&b==m)
        return 1;
    if(a>n||b>n)
        return 0;
    if(kongzhi(a,b))
        return 0;
    if(jiyi[a][b]!=-1)
        return jiyi[a][b];   //记忆化
    long long xia=sou(a+1,b);
    long long you=sou(a,b+1);
    jiyi[a][b]=xia+you;
    //cout<<a<<" "<<b<<" "<<jiyi[a][b]<<endl;
    return jiyi[a][b];
}
int main()
{
    memset(jiyi,-1,sizeof(jiyi));
    cin>>n>>m;
    cin>>hx>>hy;
    //dfs(0,0);
    //cout<<tot;
    tot=sou(0,0);
    cout<<tot<<endl;
    return 0;
}
