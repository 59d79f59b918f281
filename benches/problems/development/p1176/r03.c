#include <stdio.h>
#include <stdlib.h>
int key[100001];
long long s[1001];
int cmp(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}
int main()
{
    int n, m, i, j, p = 0;
    scanf("%d%d", &n, &m);
    for (i = 0; i < m; i++) {
        int x, y;
        scanf("%d%d", &x, &y);
        key[i] = y * 1024 + x;
    }
    qsort(key, m, sizeof(int), cmp);
    s[1] = 1;
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++) {
            s[j] += s[j - 1];
            while (p < m && key[p] == i * 1024 + j) {
                s[j] = 0;
                p++;
            }
        }
        for (j = 1; j <= n; j++) s[j] %= 100003;
    }
    printf("%lld\n", s[n]);
    return 0;
}
