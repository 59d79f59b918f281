import sys
from itertools import accumulate


def solve():
    it = map(int, sys.stdin.buffer.read().split())
    n = next(it)
    k = next(it)
    walls = [{n} for _ in range(n)]
    for _ in range(k):
        r = next(it)
        c = next(it)
        walls[r - 1].add(c - 1)
    row = [1] + [0] * (n - 1)
    for w in walls:
        new = []
        start = 0
        for c in sorted(w):
            new.extend(accumulate(row[start:c]))
            new.append(0)
            start = c + 1
        row = new[:n]
    return row[-1]


print(solve() % 100003)
