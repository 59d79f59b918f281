import sys
input = sys.stdin.readline

H, W = map(int, input().split())
grid = [input().strip() for _ in range(H)]
M = 10 ** 9 + 7
book = [[-1] * W for _ in range(H)]
total = 0


def go(r, c):
    # out of the map
    if r >= H or c >= H:
        return 0
    if grid[r][c] == "#":
        return 0
    if r == H - 1 and c == W - 1:
        return 1
    if book[r][c] != -1:
        return book[r][c]
    down = go(r + 1, c)
    right = go(r, c + 1)
    book[r][c] = (down + right) % M
    return book[r][c]


total = go(0, 0)
print(total)
