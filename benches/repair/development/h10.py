from functools import lru_cache

bx, by, mx, my = [int(t) for t in input().split()]
ma = set()
for i in (-2, -1, 1, 2):
    for j in (-2, -1, 1, 2):
        if abs(i) != abs(j):
            ma.add((mx + i, my + j))

@lru_cache(None)
def zou(x, y):
    if (x, y) in ma:
        return 0
    if x == 0 or y == 0:
        return 1
    return zou(x - 1, y) + zou(x, y - 1)

print(zou(bx, by))
