n, m, x, y = map(int, input().split())
dx = [0, 1, 1, 2, 2, -1, -1, -2, -2]
dy = [0, 2, -2, 1, -1, 2, -2, 1, -1]
free = [[True] * (m + 1) for _ in range(n + 1)]
for k in range(10):
    a, b = x + dx[k], y + dy[k]
    if free[a][b] and 0 <= a <= n and 0 <= b <= m:
        free[a][b] = False
row = [0, 1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        row[j + 1] = row[j + 1] + row[j] if free[i][j] else 0
print(row[m + 1])
