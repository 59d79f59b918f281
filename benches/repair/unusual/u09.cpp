#include <iostream>
#include <cstdlib>
using namespace std;
typedef unsigned long long ull;

ull g[23][23];  // g[i][j]：从 (i,j) 到终点的路径数
int n, m, x, y;

bool safe(int i, int j)
{
	if (i == x && j == y) return false;
	return abs((i - x) * (j - y)) != 2;
}

int main()
{
	cin >> n >> x >> m >> y;
	g[n][m] = 1;
	for (int i = n; i >= 0; i--)
		for (int j = m; j >= 0; j--)
		{
			if (i == n && j == m) continue;
			if (safe(i, j)) g[i][j] = g[i + 1][j] + g[i][j + 1];
		}
	cout << g[0][0] << "\n";
	return 0;
}
