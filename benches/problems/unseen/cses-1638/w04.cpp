#include <iostream>
#include <vector>
#include <string>
#define pb push_back
#define ll long long
using namespace std;

int n;
vector<string> v;
const ll m = 1e9 + 7;

ll paths(int i, int j, vector<vector<ll>> dp)
{
    if (i < 0 || j < 0)
        return 0;
    if (v[i][j] == '*')
        return 0;
    if (i == 0 && j == 0)
        return 1;
    if (dp[i][j] != -1)
        return dp[i][j];

    ll up = paths(i - 1, j, dp);
    ll left = paths(i, j - 1, dp);
    return dp[i][j] = (up % m + left % m) % m;
}

int main()
{
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> n;
    for (int i = 0; i < n; i++)
    {
        string row;
        cin >> row;
        v.pb(row);
    }
    vector<vector<ll>> dp(n, vector<ll>(n, -1));
    // start from the end
    cout << paths(n - 1, n - 1, dp) << "\n";
    return 0;
}
