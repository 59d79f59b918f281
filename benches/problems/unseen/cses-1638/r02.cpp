#include <bits/stdc++.h>
using namespace std;
using ll = long long;
constexpr ll MOD = 1000000007;

void solve() {
	int n; cin >> n;
	vector<string> g(n);
	for (string &r : g) cin >> r;
	vector<vector<ll>> memo(n, vector<ll>(n, -1));
	auto f = [&](auto &&self, int i, int j) -> ll {
		if (i == n || j == n || g[i][j] == '*') return 0;
		if (i == n - 1 && j == n - 1) return 1;
		if (memo[i][j] >= 0) return memo[i][j];
		ll right = self(self, i, j + 1);
		ll down = self(self, i + 1, j);
		return memo[i][j] = (right + down) % MOD;
	};
	cout << f(f, 0, 0) << '\n';
}

int main() {
	cin.tie(nullptr)->sync_with_stdio(false);
	solve();
}
