#include <stdio.h>
#include <stdlib.h>

int zou[23][23];

int main() {
    int n, m, a, b;
    scanf("%d%d%d%d", &n, &m, &a, &b);
    // 往下往右推
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            int p = abs(i - a), q = abs(j - b);
            if (p * q == 2 || p + q == 0) {
                zou[i][j] = 0;
            }
            zou[i + 1][j] += zou[i][j];
            zou[i][j + 1] += zou[i][j];
        }
    }
    printf("%d\n", zou[n][m]);
    return 0;
}
