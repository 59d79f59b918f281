#include <cstdio>
using namespace std;

const int Q = 1000000007;
char rivi[1111];
int maara[1111];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%s", rivi + 1);
        if (i == 1 && rivi[1] == '.') maara[1] = 1;
        for (int j = 1; j <= n; j++) {
            if (rivi[j] == '*') continue;
            if (rivi[j - 1] != '*') maara[j] += maara[j - 1];
            if (maara[j] >= Q) maara[j] -= Q;
        }
    }
    if (rivi[n] == '*') {
        puts("0");
    } else {
        printf("%d\n", maara[n]);
    }
    return 0;
}
