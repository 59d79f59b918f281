import sys
from functools import lru_cache

n, m, hx, hy = (int(word) for word in sys.stdin.read().split())

OFFSETS = range(-2, 2)
BLOCKED = {
    (hx + a, hy + b)
    for a in OFFSETS
    for b in OFFSETS
    if abs(a * b) == 2
}


@lru_cache(maxsize=None)
def count(i: int, j: int) -> int:
    """Number of routes from (i, j) to B."""
    if i > n or j > m or (i, j) in BLOCKED:
        return 0
    if (i, j) == (n, m):
        return 1
    return count(i + 1, j) + count(i, j + 1)


print(count(0, 0))
