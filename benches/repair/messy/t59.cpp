#include<bits/stdc++.h>
using namespace std;
int zu[26][26],ma[26][26];
int n,m,mx,my,k,l,o;
int main()
{
    freopen("in.txt","r",stdin);
    cin>>n>>m>>mx>>my;
    n=n+2;m=m+2;mx=mx+2;my=my+2;
    ma[mx][my]=1;
    for(int i=1;i<=2;i++)
    {
        ma[mx+i][my+i]=1;
        ma[mx-i][my+i]=1;
        ma[mx+i][my-i]=1;
        ma[mx-i][my-i]=1;
    }
    for(int i=2;i<=n;i++)
    {
        if(ma[i][2]==0)
            zu[i][2]=1;
    }
    for(int i=2;i<=m;i++)
    {
        if(ma[2][i]==0)
            zu[2][i]=1;
    }
    for(int i=3;i<=n;i++)
    {
        for(int j=3;j<=n;j++)
        {
            if(ma[i][j]==0)
            {
                zu[i][j]=zu[i-1][j]+zu[i][j-1];
            }
            else
            {
                zu[i][j]=0;
                k++;
            }
        }
    }
    //cout<<k<<endl;
    cout<<zu[n][m];
    return 0;
}
