n, m, x, y = map(int, input().split())
dp = [[0] * (m + 2)] * (n + 2)
dp[0][1] = 1
for i in range(1, n + 2):
    for j in range(1, m + 2):
        if abs((i - 1 - x) * (j - 1 - y)) != 2 and (i - 1, j - 1) != (x, y):
            dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
print(dp[-1][-1])
