def make(n, m):
    t = []
    for i in range(n + 1):
        row = []
        for j in range(m + 1):
            row.append(0)
        t.append(row)
    return t


n, m, x, y = map(int, input().split())
dp = make(n, m)
ma = make(n, m)
dx = [0, 1, 1, -1, -1, 2, 2, -2, -2]
dy = [0, 2, -2, 2, -2, 1, -1, 1, -1]

for k in range(1, 9):
    try:
        ma[x + dx[k]][y + dy[k]] = 1
    except:
        pass

dp[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if ma[i][j] == 1:
            dp[i][j] = 0
            continue
        if i > 0:
            dp[i][j] += dp[i - 1][j]
        if j > 0:
            dp[i][j] += dp[i][j - 1]

# print(ma)
print(dp[n][m])
