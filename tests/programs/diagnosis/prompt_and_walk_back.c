#include <stdio.h>
#include <stdlib.h>
int x, y;
long long back(int i, int j) {
    if (i < 0 || j < 0 || (i == x && j == y) || abs((i - x) * (j - y)) == 2) return 0;
    return i + j == 0 ? 1 : back(i - 1, j) + back(i, j - 1);
}
int main(void) {
    int n, m;
    printf("Enter B and the horse: ");
    scanf("%d %d %d %d", &n, &m, &x, &y);
    printf("paths = %lld\n", back(n, m));
    return 0;
}
