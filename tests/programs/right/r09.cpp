#include <bits/stdc++.h>
using namespace std;
template<unsigned M>struct Z{unsigned v;Z(unsigned a=0):v(a%M){}Z operator+(Z o)const{return v+o.v;}};
int n,m,x,y;
template<unsigned M>long long calc(){
    vector<Z<M>> f(m+1);f[0]=1;
    for(int i=0;i<=n;i++){
        int l=0;
        for(int j=0;j<=m+1;j++)if(j>m||norm(complex<double>(i-x,j-y))<.5||fabs(hypot(i-x,j-y)-sqrt(5))<1e-6){
            partial_sum(f.begin()+l,f.begin()+j,f.begin()+l);
            if(j<=m)f[j]=0;
            l=j+1;
        }
    }
    return f[m].v;
}
int main(){ // two moduli, then CRT
    cin>>n>>m>>x>>y;
    long long a=calc<1000000007>(),b=calc<1009>();
    while(a%1009!=b)a+=1000000007;
    puts(to_string(a).c_str());
}
