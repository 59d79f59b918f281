import sys

n, m, x, y = map(int, sys.stdin.buffer.read().split())
row = [1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        if (i - x) ** 2 + (j - y) ** 2 == 5:
            row[j] = 0
        elif j:
            row[j] += row[j - 1]
sys.stdout.buffer.write(str(row[m]).encode())
