# 过河卒
def anquan(i, j):
    if (i, j) == (mx, my):
        return False
    return abs(i - mx) * abs(j - my) != 2


def suan(n, m):
    dp = [[]] * (n + 1)
    for i in range(n + 1):
        dp[i] = [0 for _ in range(m + 1)]
        for j in range(m + 1):
            if i + j == 0:
                dp[i][j] = 1
            elif anquan(i, j):
                shang = dp[i - 1][j] if i - 1 >= 0 else 0
                zuo = dp[i][j - 1] if j - 1 > 0 else 0
                dp[i][j] = shang + zuo
    return dp[n][m]


bx, by, mx, my = [int(s) for s in input().split()]
print(suan(bx, by))
