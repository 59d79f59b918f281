// C(n+m, n) from one pass over the factorials.
#include <cstdio>

#include "modular.h"

int main() {
    u64 n, m, factorial = 1, divisor = 1;
    if (std::scanf("%llu %llu", &n, &m) != 2) return 1;
    for (u64 i = 1; i <= n + m; i++) {
        factorial = factorial * i % P;
        if (i == n) divisor = divisor * factorial % P;
        if (i == m) divisor = divisor * factorial % P;
    }
    std::printf("%llu\n", factorial * inverse(divisor) % P);
}
