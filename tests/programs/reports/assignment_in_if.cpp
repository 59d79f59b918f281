#include <iostream>
using namespace std;
long long a[25][25];
int b[25][25];
int xx[9] = {0, 1, -1, 1, -1, 2, -2, 2, -2};
int yy[9] = {0, 2, 2, -2, -2, 1, 1, -1, -1};
int main() {
	int n, m, x, y;
	cin >> n >> m >> x >> y;
	for (int i = 0; i < 9; i++) {
		if (x + xx[i] >= 0 && y + yy[i] >= 0) {
			b[x + xx[i]][y + yy[i]] = 1;
		}
	}
	a[0][0] = 1;
	for (int i = 0; i <= n; i++) {
		for (int j = 0; j <= m; j++) {
			if (b[i][j] = 1) {
				a[i][j] = 0; //有马
			} else {
				if (i > 0) a[i][j] += a[i - 1][j];
				if (j > 0) a[i][j] += a[i][j - 1];
			}
		}
	}
	cout << a[n][m];
	return 0;
}
