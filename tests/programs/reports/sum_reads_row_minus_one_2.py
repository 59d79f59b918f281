n, m, x, y = map(int, input().split())
# 1能走 0不能走
g = [[1] * (m + 1) for i in range(n + 1)]
tiao = [[0, 0], [1, 2], [2, 1], [-1, 2], [-2, 1],
        [1, -2], [2, -1], [-1, -2], [-2, -1]]
for t in tiao:
    xx = x + t[0]
    yy = y + t[1]
    if 0 <= xx <= n and 0 <= yy <= m:
        g[xx][yy] = 0

for i in range(n + 1):
    for j in range(m + 1):
        if g[i][j] == 0 or (i == 0 and j == 0):
            continue
        if j == 0:
            g[i][j] = g[i - 1][j]
        else:
            g[i][j] = g[i - 1][j] + g[i][j - 1]
print(g[n][m])
