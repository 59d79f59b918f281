from collections import defaultdict
import math

n, m, mx, my = map(int, input().split())
weixian = set()
weixian.add((mx, my))
for a in (-2, -1, 1, 2):
    for b in (-2, -1, 1, 2):
        if a != b:
            weixian.add((mx + a, my + b))

now = {(0, 0): 1}
# 一共走n+m步
for bu in range(n + m):
    nxt = defaultdict(int)
    for (i, j), v in now.items():
        if i < n and (i + 1, j) not in weixian:
            nxt[(i + 1, j)] += v
        if j < m and (i, j + 1) not in weixian:
            nxt[(i, j + 1)] += v
    now = dict(nxt)
    # print(now)

jieguo = now[(n, m)]
print(jieguo)
