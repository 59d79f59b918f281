"""The one binomial C(N+M, N), computed and printed by GMP. Reads N M X Y, and ignores the horse."""

from gmpy2 import comb  # type: ignore[import-untyped]

n, m, _, _ = map(int, input().split())
print(comb(n + m, n))
