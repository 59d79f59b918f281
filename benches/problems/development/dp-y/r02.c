#include <stdio.h>
#define M 1000000007ULL
typedef unsigned long long u;
u fa[200002], re[200002], val[3002];
int R[3002], C[3002], done[3002], h, w, k;

u free_ways(int a, int b)
{
    return fa[a + b] * re[a] % M * re[b] % M;
}

u from(int i)
{
    u lost = 0;
    int j;
    if (done[i]) return val[i];
    for (j = 1; j <= k; j++)
        if (j != i && R[j] >= R[i] && C[j] >= C[i])
            lost += from(j) * free_ways(R[j] - R[i], C[j] - C[i]) % M;
    done[i] = 1;
    return val[i] = (free_ways(h - R[i], w - C[i]) + M - lost % M) % M;
}

int main(void)
{
    int i;
    scanf("%d %d %d", &h, &w, &k);
    for (i = 1; i <= k; i++) scanf("%d %d", R + i, C + i);
    R[0] = C[0] = 1;
    fa[0] = fa[1] = re[0] = re[1] = 1;
    for (i = 2; i <= h + w; i++) re[i] = (M - M / i) * re[M % i] % M;
    for (i = 2; i <= h + w; i++) {
        fa[i] = fa[i - 1] * i % M;
        re[i] = re[i] * re[i - 1] % M;
    }
    printf("%llu\n", from(0));
    return 0;
}
