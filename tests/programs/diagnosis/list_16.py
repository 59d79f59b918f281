n, m, x, y = map(int, input().split())
ways = [[0] * 16 for _ in range(16)]
for i in range(n + 1):
    for j in range(m + 1):
        if (i - x) ** 2 + (j - y) ** 2 not in (0, 5):
            ways[i][j] = 1 if i == j == 0 else (ways[i - 1][j] if i else 0) + (ways[i][j - 1] if j else 0)
print(ways[n][m])
