#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    long long g[30][30];
    set<pair<int,int> > st;
    void mark(int x,int y){
        int dx[]={-2,-1,1,2,2,1,-1,-2};
        int dy[]={1,2,2,1,-1,-2,-2,-1};
        st.insert(make_pair(x,y));
        for(int i=0;i<8;i++)
            st.insert(make_pair(x+dx[i],y+dx[i]));
    }
    long long count(int n,int m){
        g[0][0]=1;
        for(int i=0;i<=n;i++){
            for(int j=0;j<=m;j++){
                if(st.count(make_pair(i,j))) continue;
                int up=i?g[i-1][j]:0;
                int le=j?g[i][j-1]:0;
                g[i][j]+=up+le;
            }
        }
        return g[n][m];
    }
}sol;

int main(){
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    sol.mark(x,y);
    long long res=sol.count(n,m);
    if(res==0) cout<<-1<<endl;
    else cout<<res<<endl;
    return 0;
}
