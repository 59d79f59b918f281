#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
vector<pair<int,int> > p;
ll g[20];
ll jc(int n){ll r=1;for(int i=2;i<=n;i++)r*=i;return r;}
ll C(int a,int b){
    return jc(a+b)/jc(a)/jc(b);
}
int main(){
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    //组合数学大法
    for(int i=0;i<=n;i++)
        for(int j=0;j<=m;j++){
            int d=(i-x)*(i-x)+(j-y)*(j-y);
            if(d==0||d==5)p.push_back({i,j});
        }
    p.push_back({n,m});
    int k=p.size();
    for(int i=0;i<k;i++){
        g[i]=C(p[i].first,p[i].second);
        for(int j=0;j<i;j++)
            if(p[j].first<=p[i].first&&p[j].second<p[i].second)
                g[i]-=g[j]*C(p[i].first-p[j].first,p[i].second-p[j].second);
    }
    cout<<g[k-1]<<endl;
    return 0;
}
