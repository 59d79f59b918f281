#include <bits/stdc++.h>
using namespace std;

const int N = 1024;
const int M = 1000000007;
string t[N];
int w[N][N];

void add(int &a, int b) {
	a = (a + b) % M;
}

int main() {
	int n;
	cin >> n;
	for (int i = 0; i < n; i++) cin >> t[i];
	w[0][0] = t[0][0] == '.';
	for (int y = 0; y < n; y++) {
		for (int x = 0; x < n; x++) {
			if (t[y][x] != '*') {
				add(w[y+1][x], w[y][x]);
				add(w[y][x+1], w[y][x]);
			}
		}
	}
	cout << w[n-1][n-1] << "\n";
}
