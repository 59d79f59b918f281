n, m, x, y = map(int, input().split())
g = [[0] * (m + 2) for _ in range(n + 2)]
g[n][m] = 1
for i in range(n, -1, -1):
    for j in range(m, -1, -1):
        if (i - x) ** 2 + (j - y) ** 2 in (0, 5):
            continue
        g[i][j] += g[i + 1][j] + g[i][j + 1]
print(g[0][0])
