#include <iostream>
using namespace std;

int main()
{
	int n, m, a, b;
	int map1[25][25];
	int num[25][25] = { 0 };
	cout << "请输入B点和马的坐标：" << endl;
	cin >> n >> m >> a >> b;
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < m; j++)
		{
			map1[i][j] = 1;
		}
	}
	map1[a][b] = 0;
	if (a >= 2 && b >= 2)
	{
		map1[a - 2][b - 1] = 0;
		map1[a - 2][b + 1] = 0;
		map1[a - 1][b - 2] = 0;
		map1[a - 1][b + 2] = 0;
		map1[a + 1][b - 2] = 0;
		map1[a + 1][b + 2] = 0;
		map1[a + 2][b - 1] = 0;
		map1[a + 2][b + 1] = 0;
	}
	num[0][0] = 1;
	for (int i = 0; i <= n; i++)
	{
		for (int j = 0; j <= m; j++)
		{
			if (map1[i][j] == 1)
			{
				if (i > 0)
				{
					num[i][j] += num[i - 1][j];
				}
				else if (j > 0)
				{
					num[i][j] += num[i][j - 1];
				}
			}
		}
	}
	cout << num[n][m] << endl;
	//system("pause");
	return 0;
}

// 运行程序: Ctrl + F5 或调试 >“开始执行(不调试)”菜单
