#include<bits/stdc++.h>
using namespace std;
long long f[60][60];
bool k[60][60];
int n,m,x,y;
long long C(int a,int b)
{
    long long r=1;
    for(int i=1;i<=b;i++)
        r=r*(a-b+i)/i;
    return r;
}
void put(int a,int b)
{
    if(a<0||b<0)return;
    k[a][b]=1;
}
int main()
{
    cin>>n>>m>>x>>y;
    if(x>n||y>m)//马在外面，直接组合数
    {
        cout<<C(n+m,n)<<endl;
        return 0;
    }
    put(x,y);
    for(int i=-2;i<=2;i++)
    {
        for(int j=-2;j<2;j++)
        {
            if(abs(i)+abs(j)==3)put(x+i,y+j);
        }
    }
    f[0][0]=1;
    for(int s=1;s<=n+m;s++)//按斜线推
    {
        for(int i=0;i<=n;i++)
        {
            int j=s-i;
            if(j<0||j>m)continue;
            if(k[i][j])continue;
            if(i>0)f[i][j]+=f[i-1][j];
            if(j>0)f[i][j]+=f[i][j-1];
        }
    }
    cout<<f[n][m]<<endl;
    return 0;
}
