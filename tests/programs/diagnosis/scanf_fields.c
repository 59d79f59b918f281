#include <stdio.h>
struct point { int x, y; } b, horse;
long long f[23][23];
int main(void) {
    scanf("%d%d%d%d", b.x, b.y, horse.x, horse.y);
    f[0][1] = 1;
    for (int i = 0; i <= b.x; i++)
        for (int j = 0; j <= b.y; j++) {
            int far = (i - horse.x) * (i - horse.x) + (j - horse.y) * (j - horse.y);
            if (far != 0 && far != 5) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
        }
    printf("%lld\n", f[b.x + 1][b.y + 1]);
    return 0;
}
