#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int x;
    int y;
} Point;

int Controls(Point horse, int x, int y) {
    int product = (horse.x - x) * (horse.y - y);
    return product == 2 || product == -2 || (horse.x == x && horse.y == y);
}

int main(void) {
    Point goal, horse;
    if (scanf("%d%d%d%d", &goal.x, &goal.y, &horse.x, &horse.y) != 4) {
        return 1;
    }
    int width = goal.y + 1;
    long long *above = calloc(width, sizeof(long long));
    long long *current = calloc(width, sizeof(long long));
    above[0] = 1;
    for (int x = 0; x <= goal.x; x++) {
        long long left = 0;
        for (int y = 0; y < width; y++) {
            left = Controls(horse, x, y) ? 0 : left + above[y];
            current[y] = left;
        }
        memcpy(above, current, width * sizeof(int));
    }
    printf("%lld\n", current[goal.y]);
    free(above);
    free(current);
    return 0;
}
