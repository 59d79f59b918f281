from functools import lru_cache

def guohezu(n, m, x, y):
    horse = {(x, y), (x - 2, y - 1), (x - 2, y + 1), (x - 1, y - 2), (x - 1, y + 2),
             (x + 1, y - 2), (x + 1, y + 2), (x + 2, y - 1), (x + 2, y + 2)}

    @lru_cache(None)
    def go(i, j):
        if i > n or j > m or (i, j) in horse:
            return 0
        if (i, j) == (n, m):
            return 1
        return go(i + 1, j) + go(i, j + 1)

    return go(0, 0)

n, m, x, y = map(int, input().split())
guohezu(n, m, x, y)
