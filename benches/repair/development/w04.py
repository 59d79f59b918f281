n, m, x, y = map(int, input().split())
dp = [[0] * (m + 1)] * (n + 1)
ma = [(x, y), (x+1, y+2), (x+2, y+1), (x-1, y+2), (x-2, y+1),
      (x+1, y-2), (x+2, y-1), (x-1, y-2), (x-2, y-1)]
dp[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if (i, j) in ma:
            continue
        if i > 0:
            dp[i][j] += dp[i-1][j]
        if j > 0:
            dp[i][j] += dp[i][j-1]
print(dp[n][m])
