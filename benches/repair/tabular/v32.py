import sys


def count_paths(n, m, x, y):
    """过河卒, 一维滚动数组"""
    jumps = [(0, 0), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (1, 2)]
    closed = {(x + dx, y + dy) for dx, dy in jumps}
    row = [1] + [0] * m
    for i in range(n):
        for j in range(m + 1):
            if (i, j) in closed:
                row[j] = 0
            else:
                row[j] += row[j - 1]
    return row[m]


print(count_paths(*map(int, sys.stdin.read().split())))
