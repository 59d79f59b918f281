#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

unsigned rowMask[24];

void forbid(int r, int c) {
	if (r >= 0 && c >= 0) {
		rowMask[r] |= 1u << c;
	}
}

int main() {
	int n, m, x, y;
	cin >> n >> m >> x >> y;
	if (x <= n && y <= m) {
		forbid(x, y);
		for (int d = -2; d <= 2; d++) {
			if (d == 0) continue;
			forbid(x + d, y + 2 / d);
			forbid(x + d, y - 2 / d);
		}
	}
	vector<long long> column(n + 1);
	column[0] = 1;
	for (int c = 0; c <= m; c++) {
		vector<long long> fresh(n + 1);
		int top = 0;
		for (int r = 0; r <= n; r++) {
			if (rowMask[r] >> c & 1) {
				top = r + 1;
			} else {
				fresh[r] = accumulate(column.begin() + top, column.begin() + r + 1, 0);
			}
		}
		column = fresh;
	}
	cout << column[n] << endl;
	return 0;
}
