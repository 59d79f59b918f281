h, w = map(int, input().split())
field = [input() for _ in range(h)]
memo = [[-1] * w for _ in range(h)]


def ways(i, j):
    if i < 0 or j < 0 or field[i][j] == "#":
        return 0
    if i == 0 and j == 0:
        return 1
    if memo[i][j] < 0:
        memo[i][j] = (ways(i - 1, j) + ways(i, j - 1)) % 1000000007
    return memo[i][j]


print(ways(h - 1, w - 1))
