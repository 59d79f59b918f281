def qiujie(n, ditu):
    yushu = 10 ^ 9 + 7
    dp = [0] * (n + 1)
    dp[1] = 1
    for hang in ditu:
        for j in range(1, n + 1):
            if hang[j - 1] == '*':
                dp[j] = 0
            else:
                dp[j] = (dp[j] + dp[j - 1]) % yushu
        # print(dp)
    return dp[n]


n = int(input())
ditu = []
geshu = 0
for i in range(n):
    s = input()
    geshu += s.count('*')
    ditu.append(s)

# 起点是陷阱就没有路
if ditu[0][0] == '*':
    print(0)
else:
    daan = qiujie(n, ditu)
    print(daan)
