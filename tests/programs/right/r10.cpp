%:include <cstdio>
%:include <initializer_list>
long long pool<:40:><:40:>;
int main()<%
  int n,m,x,y,i=0,j=0;
  scanf("%d %d %d %d",&n,&m,&x,&y);
  auto at=[](int a,int b)->long long&<%return *(*(pool+a+4)+b+4);%>;
  for(int a:{-2,-1,1,2})for(int s:{-1,1})at(x+a,y+s*2/a)=compl 0;
  at(x,y)=-1;
  try<%
  again:
    if(at(i,j)<0)at(i,j)=0;
    else at(i,j)=not(i bitor j)+(i?at(i-1,j):0)+(j?at(i,j-1):0);
    if(i==n and j==m)throw at(i,j);
    if(j++==m)j=0,++i;
    goto again;
  %>catch(long long r)<%printf("%lld",r);%>
%>
