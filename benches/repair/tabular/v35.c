#include <stdio.h>
#include <string.h>

long long last[30], now[30];
int bx, by, cx, cy;

int eat(int i, int j)
{
	int d = (i - cx) * (i - cx) + (j - cy) * (j - cy);
	return d <= 5;
}

int main()
{
	int i, j;
	scanf("%d%d%d%d", &bx, &by, &cx, &cy);
	last[1] = 1;
	for (i = 0; i <= bx; i++) {
		for (j = 0; j <= by; j++) {
			if (eat(i, j))
				now[j + 1] = 0;
			else
				now[j + 1] = now[j] + last[j + 1];
		}
		memcpy(last, now, sizeof(now));
	}
	printf("%lld\n", now[by + 1]);
	return 0;
}
