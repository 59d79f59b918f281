#include<cstdio>
#include<cstring>
#include<iostream>
using namespace std;
struct gjd{int len,d[12];}f[23][23];
int n,m,hx,hy,cnt;bool no[30][30];
gjd jia(gjd a,gjd b){
    gjd c;memset(&c,0,sizeof(c));c.len=max(a.len,b.len);
    for(int i=1;i<=c.len;i++){c.d[i]+=a.d[i]+b.d[i];c.d[i+1]=c.d[i]/10000;c.d[i]%=10000;}
    if(c.d[c.len+1])c.len++;
    return c;}
void shuchu(gjd a){
    for(int i=a.len;i>=1;i--)printf("%d",a.d[i]);
    printf("\n");}
int main(){
    cin>>n>>m>>hy>>hx;
    for(int i=0;i<=n;i++)for(int j=0;j<=m;j++){
        int t=(i-hx)*(i-hx)+(j-hy)*(j-hy);
        if(t==5||!t)no[i+1][j+1]=true;}
    f[1][0].len=f[1][0].d[1]=1;//高精度
    for(int i=1;i<=n+1;i++)for(int j=1;j<=m+1;j++)if(!no[i][j])f[i][j]=jia(f[i-1][j],f[i][j-1]);
    shuchu(f[n+1][m+1]);
    return 0;}
