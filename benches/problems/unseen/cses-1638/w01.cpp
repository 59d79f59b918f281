#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9+7;
char grid[1001][1001];
int dp[1001][1001];

int main(){
    int n;
    cin >> n;
    int traps = 0;
    for(int i = 0; i < n; i++){
        for(int j = 0; j < n; j++){
            cin >> grid[i][j];
            if(grid[i][j] == '*') traps++;
        }
    }
    // base case
    dp[0][0] = 1;
    for(int i = 0; i < n; i++){
        for(int j = 0; j < n; j++){
            if(grid[i][j] != '*'){
                if(i-1 >= 0){
                    dp[i][j] += dp[i-1][j];
                }
                if(j-1 >= 0){
                    dp[i][j] += dp[i][j-1];
                }
                dp[i][j] %= MOD;
            }
        }
    }
    cout << dp[n-1][n-1] << endl;
}
