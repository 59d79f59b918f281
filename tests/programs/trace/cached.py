from functools import lru_cache


@lru_cache(maxsize=None)
def ways(i, j):
    if abs((i - x) * (j - y)) == 2 or (i, j) == (x, y):
        return 0
    if i == 0 or j == 0:
        return 1
    return ways(i - 1, j) + ways(i, j - 1)


n, m, x, y = map(int, input().split())
print(ways(n, m))
