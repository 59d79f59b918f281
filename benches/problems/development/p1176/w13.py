from functools import lru_cache

MOD = 100003
n, m = map(int, input().split())
zhangai = set()
for _ in range(m):
    x, y = map(int, input().split())
    zhangai.add((x, y))


@lru_cache(maxsize=None)
def f(x, y):
    if x < 1 or y < 1:
        return 0
    if (x, y) in zhangai:
        return 0
    if x == 1 and y == 1:
        return 1
    up = f(x - 1, y)
    left = f(x, y - 1)
    return (up + left) % MOD


ans = f(n, n)
print(ans)
