#define _CRT_SECURE_NO_WARNINGS 1
#include<stdio.h>

void Init(long long arr[25][25], int n, int m)
{
	int i = 0;
	int j = 0;
	for (i = 0; i <= n; i++)
	{
		for (j = 0; j <= m; j++)
		{
			arr[i][j] = 1;
		}
	}
}
void SetHorse(long long arr[25][25], int x, int y)
{
	int i = 0;
	int j = 0;
	for (i = x - 2; i <= x + 2; i++)
	{
		for (j = y - 2; j <= y + 2; j++)
		{
			if (i < 0 || j < 0)
				continue;
			if ((i - x) * (i - x) + (j - y) * (j - y) <= 5)
				arr[i][j] = 0;
		}
	}
}
int main()
{
	long long arr[25][25] = { 0 };
	int n = 0, m = 0, x = 0, y = 0;
	int i = 0, j = 0;
	int ret = 0;
	scanf("%d %d %d %d", &n, &m, &x, &y);
	Init(arr, n, m);
	SetHorse(arr, x, y);
	for (i = 1; i <= n; i++)
	{
		for (j = 1; j <= m; j++)
		{
			if (arr[i][j] != 0)
				arr[i][j] = arr[i - 1][j] + arr[i][j - 1];
		}
	}
	ret = arr[n][m];
	printf("共有%d条路径\n", ret);
	return 0;
}
