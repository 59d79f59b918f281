import sys
sys.setrecursionlimit(10**6)

h, w = map(int, input().split())
maze = [list(input()) for i in range(h)]
mod = 10**9 + 7
memo = [[0] * w for i in range(h)]
memo[0][0] = 1


def count(y, x):
    if maze[y][x] == "#":
        return 0
    if memo[y][x] > 0:
        return memo[y][x]
    total = 0
    if y > 0:
        total += count(y - 1, x)
    if x > 0:
        total += count(y, x - 1)
    memo[y][x] = total % mod
    return memo[y][x]


print(count(h - 1, w - 1))
