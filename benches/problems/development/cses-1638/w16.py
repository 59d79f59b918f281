from functools import lru_cache
import sys

mod = 10**9 + 7
moves = [(1, 0), (0, 1)]


def valid(r, c):
    if r < 0 or r >= size:
        return False
    if c < 0 or c >= size:
        return False
    if board[r][c] == '*':
        return False
    return True


@lru_cache(maxsize=None)
def walk(r, c):
    # reached the corner
    if r == size - 1 and c == size - 1:
        return 1
    total = 0
    for dr, dc in moves:
        nr = r + dr
        nc = c + dc
        if valid(nr, nc):
            total += walk(nr, nc) % mod
    return total


size = int(input())
board = []
for i in range(size):
    text = input()
    board.append(list(text))

steps = 2 * size - 2
ans = walk(0, 0)
# print(walk.cache_info())
print(ans)
