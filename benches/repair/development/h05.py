n, m, x, y = map(int, input().split())
dp = [[0] * (m + 1) for _ in range(n + 1)]
ban = [[False] * 25 for _ in range(25)]
for a, b in [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-1, -2)]:
    ban[x + a][y + b] = True
dp[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if ban[i][j]:
            continue
        dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
print(dp[n][m])
