#include<iostream>
long f[23]{1},n,m,x,y,i,j,d;int main(){for(std::cin>>n>>m>>x>>y;i<=n;i++)for(j=0;j<=m;j++)d=(i-x)*(i-x)+(j-y)*(j-y),j[f]=d%5|d/6?f[j]+(j?f[j-1]:0):0;std::cout<<m[f];}
