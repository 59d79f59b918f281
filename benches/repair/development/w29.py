import sys
n, m, x, y = map(int, sys.stdin.read().split())
n += 1
m += 1
x += 1

d = {(0, 1): 1}
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if sorted([abs(i - x), abs(j - y)]) in ([1, 2], [0, 0]):
            continue
        d[i, j] = d.get((i - 1, j), 0) + d.get((i, j - 1), 0)
print(d[n, m])
