#include <stdio.h>
#include <stdlib.h>

int n;
char mappa[1001][1001];

int conta(int r, int c)
{
    int tot = 0;
    if (mappa[r][c] == '*')
        return 0;
    if (r == n - 1 && c == n - 1)
        return 1;
    if (r + 1 < n)
        tot += conta(r + 1, c);
    if (c + 1 < n)
        tot += conta(r, c + 1);
    return tot;
}

int main()
{
    int i;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        scanf("%s", mappa[i]);
    printf("%d\n", conta(0, 0));
    return 0;
}
