from functools import lru_cache

n, m, x, y = map(int, input().split())
ma = {(x, y)}
for a, b in [(1, 2), (2, 1)]:
    ma.add((x + a, y + b))
    ma.add((x + a, y - b))
    ma.add((x - a, y + b))
    ma.add((x - a, y - b))


@lru_cache(None)
def zou(i, j):
    if i < 0 or j < 0 or (i, j) in ma:
        return 0
    if i == 0 and j == 0:
        return 1
    return zou(i - 1, j) + zou(i, j - 1)


daan = zou(n, m)
print(daan % 10 ** 9)
