#include<stdio.h>
long long jl[25][25];
int mx,my;
int chi(int a,int b){
    int p=a-mx,q=b-my;
    return p*p+q*q==5||(p==0&&q==0);
}
long long f(int a,int b){
    if(chi(a,b)) return 0;
    if(a==0||b==0) return 1;
    if(jl[a][b]) return jl[a][b];
    jl[a][b]=f(a-1,b)+f(a,b-1);
    return jl[a][b];
}
int main(){
    int n,m;
    scanf("%d %d %d %d",&n,&m,&mx,&my);
    printf("%lld",f(m,n));
    return 0;
}
