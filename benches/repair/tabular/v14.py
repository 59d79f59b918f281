from functools import lru_cache

n, m, hx, hy = map(int, input().split())


def blocked(i, j):
    if i == hx and j == hy:
        return True
    return abs(i - hx) + abs(j - hy) == 3


@lru_cache(maxsize=None)
def paths(i, j):
    if i < 0 or j < 0 or blocked(i, j):
        return 0
    if i == 0 or j == 0:
        return 1
    return paths(i - 1, j) + paths(i, j - 1)


print(paths(n, m))
