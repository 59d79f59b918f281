# 路径计数2
n, m = map(int, input().split())
MOD = 100003
ge = [[0] * (n + 1)] * (n + 1)
dp = [[0 for j in range(n + 1)] for i in range(n + 1)]
zhangai = []

for i in range(m):
    x, y = map(int, input().split())
    zhangai.append((x, y))
    ge[x][y] = 1


def dayin():
    for hang in dp:
        print(hang)


dp[0][1] = 1
for i in range(1, n + 1):
    shang = dp[i - 1]
    now = dp[i]
    g = ge[i]
    for j in range(1, n + 1):
        # if (i, j) in zhangai:
        if g[j] == 1:
            continue
        now[j] = (shang[j] + now[j - 1]) % MOD

# dayin()
print(dp[n][n])
