#include <stdio.h>

#define MD 1000000007

int main() {
	static char cc[1024];
	static int dp[1024];
	int n, i, j;

	scanf("%d", &n);
	dp[0] = 1;
	for (i = 0; i < n; i++) {
		scanf("%1023s", cc);
		for (j = 0; j < n; j++)
			if (cc[j] == '*')
				dp[j] = 0;
			else if (j > 0)
				dp[j] = (dp[j] + dp[j - 1]) % MD;
	}
	printf("%d\n", dp[n - 1]);
	return 0;
}
