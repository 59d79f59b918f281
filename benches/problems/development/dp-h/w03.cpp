#include <cstdio>
#include <cstring>
typedef long long LL;
const int p = 1e9 + 7;
int n, m;
bool wall[1005][1005];
LL f[1005][1005];
int main()
{
	scanf("%d%d", &n, &m);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
		{
			char ch;
			scanf("%c", &ch);
			if (ch == '#') wall[i][j] = 1;
		}
	f[1][0] = 1;
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
		{
			f[i][j] = wall[i][j] ? 0 : (f[i - 1][j] + f[i][j - 1]) % p;
		}
	printf("%lld\n", f[n][m]);
	return 0;
}
