n, m, x, y = map(int, input().split())
f = [[0] * (m + 1)] * (n + 1)
for a, b in [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
    if 0 <= x + a <= n and 0 <= y + b <= m:
        f[x + a][y + b] = -1
for i in range(n + 1):
    for j in range(m + 1):
        if f[i][j] != -1:
            above = max(f[i - 1][j], 0) if i else 0
            left = max(f[i][j - 1], 0) if j else 0
            f[i][j] = above + left if i + j else 1
print(max(f[n][m], 0))
