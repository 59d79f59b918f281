#include <iostream>
using namespace std;

// 倒着推: r[i][j] 表示从(i,j)到终点有几条路
long long r[28][28];
short danger[28][28];
int tx, ty, kx, ky;

bool inside(int a, int b)
{
	return a >= 0 && b >= 0 && a <= tx && b <= ty;
}

void attack(int a, int b, int da, int db)
{
	int la = a + da / 2, lb = b + db / 2; // 马腿
	if (!inside(la, lb)) return;
	if (inside(a + da, b + db))
		danger[a + da][b + db]++;
}

int main()
{
	cin >> tx >> ty;
	cin >> kx >> ky;
	long long best = 0;

	danger[kx][ky] = 1;
	attack(kx, ky, -2, -1);
	attack(kx, ky, -2, 1);
	attack(kx, ky, 2, -1);
	attack(kx, ky, 2, 1);
	attack(kx, ky, -1, -2);
	attack(kx, ky, 1, -2);
	attack(kx, ky, -1, 2);
	attack(kx, ky, 1, 2);

	r[tx][ty] = 1;
	for (int i = tx - 1; i >= 0; i--)
	{
		if (danger[i][ty]) r[i][ty] = 0;
		else r[i][ty] = r[i + 1][ty];
	}
	for (int j = 0; j < ty; j++)
	{
		if (danger[tx][j]) r[tx][j] = 0;
		else r[tx][j] = r[tx][j + 1];
	}
	for (int i = tx - 1; i >= 0; i--)
		for (int j = ty - 1; j >= 0; j--)
		{
			if (danger[i][j] > 0)
				r[i][j] = 0;
			else
				r[i][j] = r[i + 1][j] + r[i][j + 1];
			if (r[i][j] > best) best = r[i][j];
		}
	//cout << best << endl;
	cout << r[0][0] << endl;
	return 0;
}
