# 过河卒
n, m, x, y = map(int, input().split())
dp = [[0] * (m + 1) for _ in range(n + 1)]
ma = [[False] * (m + 1) for _ in range(n + 1)]
fx = [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1),
      (1, -2), (2, -1), (-1, -2), (-2, -1)]
for a, b in fx:
    try:
        ma[x + a][y + b] = True
    except:
        pass

for i in range(n + 1):
    if not ma[i][0]:
        dp[i][0] = 1
for j in range(m + 1):
    if not ma[0][j]:
        dp[0][j] = 1

for i in range(1, n + 1):
    for j in range(1, m + 1):
        if ma[i][j]:
            continue
        dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
# for r in dp:
#     print(r)
print(dp[n][m])
