#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
const int mxN = 1e3 + 1;
const int md = 1e9 + 7;
bool trap[mxN][mxN];
int dp[mxN][mxN];
int n;

void setIO(string name = "") {
	ios_base::sync_with_stdio(0);
	cin.tie(0);
	if (name.size()) {
		freopen((name + ".in").c_str(), "r", stdin);
		freopen((name + ".out").c_str(), "w", stdout);
	}
}

int main() {
	setIO();
	cin >> n;
	for (int i = 0; i < n; i++) {
		string s;
		cin >> s;
		for (int j = 0; j < n; j++) {
			trap[i][j] = (s[j] == '#');
		}
	}
	if (trap[n - 1][n - 1]) {
		cout << 0 << '\n';
		return 0;
	}
	dp[0][0] = 1;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			if (i + 1 < n && !trap[i + 1][j]) {
				(dp[i + 1][j] += dp[i][j]) %= md;
			}
			if (j + 1 < n && !trap[i][j + 1]) {
				(dp[i][j + 1] += dp[i][j]) %= md;
			}
		}
	}
	cout << dp[n - 1][n - 1] << '\n';
}
