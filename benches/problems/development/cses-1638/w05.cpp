#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
const int mod = 1e9+7;
int n;

ll paths(int r, int c, vector<string> g, vector<vector<ll>> &dp){
    if(r >= n or c >= n) return 0;
    if(g[r][c] == '*') return 0;
    if(r == n-1 and c == n-1) return 1;
    if(dp[r][c] != -1) return dp[r][c];
    ll down = paths(r+1, c, g, dp);
    ll right = paths(r, c+1, g, dp);
    return dp[r][c] = (down + right) % mod;
}

int main(){
    cin >> n;
    vector<string> g;
    for(int i = 0; i < n; i++){
        string s;
        cin >> s;
        g.push_back(s);
    }
    vector<vector<ll>> dp(n, vector<ll>(n, -1));
    cout << paths(0, 0, g, dp) << endl;
    return 0;
}
