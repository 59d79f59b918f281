#include <stdio.h>
#define N 20
int zhang[N][N];
long long shu[N][N];
int yi[8][2] = {{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};

int main(void)
{
	int n, m, p, q, i, j;
	scanf("%d %d %d %d", &n, &m, &p, &q);
	zhang[p][q] = 1;    /* 马 */
	for (i = 0; i < 8; i++) {
		int u = p + yi[i][0];
		int v = q + yi[i][1];
		if (u >= 0 && v >= 0 && u <= n && v <= m)
			zhang[u][v] = 1;
	}
	for (i = 0; i <= n && !zhang[i][0]; i++)
		shu[i][0] = 1;
	for (j = 0; j <= m && !zhang[0][j]; j++)
		shu[0][j] = 1;
	for (i = 1; i <= n; i++)
		for (j = 1; j <= m; j++)
			shu[i][j] = zhang[i][j] ? 0 : shu[i-1][j] + shu[i][j-1];
	printf("%lld\n", shu[n][m]);
	return 0;
}
