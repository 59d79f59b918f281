#include <iostream>
#include <cstdio>
using namespace std;
int b[50][50],road[100][3],n,m,mx,my;
long long total;
int u[3]={0,0,1},v[3]={0,1,0};
int mu[10]={0,0,1,2,2,1,-1,-2,-2,-1},mv[10]={0,0,2,1,-1,-2,-2,-1,1,2};
int search(int,int,int);
int main()
{   cin>>n>>m>>mx>>my;
    for (int i=1;i<=9;++i)
      {int x=mx+mu[i],y=my+mv[i];
       if ((x>=1)&&(x<=n)&&(y>=0)&&(y<=m)) b[x][y]=2;}
    search(0,0,1);
    if (total==0) cout<<"No answer"; else cout<<total;
    return 0;
}
int search(int x,int y,int k)
{   for (int i=1;i<=2;++i)
      if ((x+u[i]<=n)&&(y+v[i]<=m)&&(b[x+u[i]][y+v[i]]==0))
        {road[k][1]=x+u[i];road[k][2]=y+v[i];
         b[x+u[i]][y+v[i]]=1;
         if ((x+u[i]==n)&&(y+v[i]==m)) total++;//print(k);
           else search(x+u[i],y+v[i],k+1);
        }
    return 0;
}
