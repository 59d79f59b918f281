n, m, x, y = map(int, input().split())
f = [[0] * (m + 2) for _ in range(n + 2)]
f[0][1] = 1
for i in range(1, n + 1):
    row = f[i]
    for j in range(1, m + 2):
        if abs((i - 1 - x) * (j - 1 - y)) != 2 and (i - 1, j - 1) != (x, y):
            row[j] = f[i - 1][j] + row[j - 1]
print(f[n + 1][m + 1])
