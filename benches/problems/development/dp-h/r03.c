#include <stdio.h>

unsigned d[1001] = {0, 1};

int main(void)
{
    int h, w, k = 0;
    char c;
    scanf("%d%d", &h, &w);
    while (k < h * w && scanf("%c", &c) == 1) {
        int j = k % w + 1;
        switch (c) {
        case '.':
            d[j] += d[j - 1];
            d[j] %= 0x3B9ACA07;
            k++;
            break;
        case '#':
            d[j] = 0;
            k++;
            break;
        }
    }
    printf("%u\n", d[w]);
    return 0;
}
