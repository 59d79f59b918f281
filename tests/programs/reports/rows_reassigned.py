n, m, x, y = map(int, input().split())
dp = [[]] * (n+1)
ma = [[]] * (n+1)
for i in range(n+1):
    dp[i] = [0] * (m+1)
    ma[i] = [0] * (m+1)
dx = [0, 1, 1, -1, -1, 2, 2, -2, -2]
dy = [0, 2, -2, 2, -2, 1, -1, 1, -1]
for k in range(9):
    a = x + dx[k]
    b = y + dy[k]
    if a > 0 and a <= n and b >= 0 and b <= m:
        ma[a][b] = 1
dp[0][0] = 1
for i in range(n+1):
    for j in range(m+1):
        if ma[i][j] == 1:
            continue
        if i > 0:
            dp[i][j] += dp[i-1][j]
        if j > 0:
            dp[i][j] += dp[i][j-1]
print(dp[n][m])
