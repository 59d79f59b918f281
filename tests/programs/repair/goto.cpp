#include <cstdio>
struct Point {
    int x, y;
    Point() { x = y = 0; }
} goal, horse;
long long f[30] = {1};
int i, j, d;
int main() {
    scanf("%d %d %d %d", &goal.x, &goal.y, &horse.x, &horse.y);
row:
    j = 0;
cell:
    d = (i - horse.x) * (i - horse.x);
    d += (j - horse.y) * (j - horse.y);
    if (d == 0 || d == 5) f[j] = 0;
    else if (j > 0) f[j] += f[j - 1];
    if (++j < goal.y) goto cell;
    if (++i <= goal.x) goto row;
    printf("%lld\n", f[goal.y]);
}
