#include <stdio.h>
#include <stdlib.h>

#define MOD 1000000007

int main(void) {
    int h, w;
    scanf("%d%d", &h, &w);
    int stride = w + 1;
    int *t = calloc((size_t)(h + 1) * stride, sizeof *t);
    t[1] = 1;
    for (int i = 1; i <= h; i++) {
        for (int j = 1; j <= w; j++) {
            char c;
            int at = i * stride + j;
            scanf(" %c", &c);
            if (c == '.') t[at] = (t[at - 1] + t[at - stride]) % MOD;
        }
    }
    printf("%d\n", t[h * stride + w]);
    free(t);
    return 0;
}
