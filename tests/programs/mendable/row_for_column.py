n, m, x, y = map(int, input().split())
f = [[0] * (m + 1) for _ in range(n + 1)]
f[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if (i - x) ** 2 + (i - y) ** 2 in (0, 5):
            continue
        if i > 0:
            f[i][j] += f[i - 1][j]
        if j > 0:
            f[i][j] += f[i][j - 1]
print(f[n][m])
