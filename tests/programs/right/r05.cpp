#include <bits/stdc++.h>
using namespace std;
struct Big{
    vector<int> d;
    Big(int v=0){for(;v;v/=10000)d.push_back(v%10000);}
    Big&operator+=(const Big&o){
        int c=0;
        for(size_t i=0;i<o.d.size()||c;i++){
            if(i==d.size())d.push_back(0);
            c+=d[i]+(i<o.d.size()?o.d[i]:0);d[i]=c%10000;c/=10000;
        }
        return *this;
    }
    friend ostream&operator<<(ostream&s,const Big&b){
        if(b.d.empty())return s<<0;
        s<<b.d.back();
        for(auto i=b.d.rbegin()+1;i!=b.d.rend();++i)s<<setw(4)<<setfill('0')<<*i;
        return s;
    }
};
int main(){
    vector<int> v{istream_iterator<int>(cin),{}};
    map<pair<int,int>,Big> f{{{0,0},Big(1)}};Big ans;
    for(auto&e:f){
        int i,j;tie(i,j)=e.first;
        if(abs((i-v[2])*(j-v[3]))==2||(i==v[2]&&j==v[3]))continue;
        if(i<v[0])f[{i+1,j}]+=e.second;
        if(j<v[1])f[{i,j+1}]+=e.second;
        if(i==v[0]&&j==v[1])ans=e.second;
    }
    cout<<ans<<endl;
}
