n, m, x, y = map(int, input().split())
f = [[0] * (m + 1) for i in range(n + 1)]
f[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if abs(i - x) * abs(j - y) == 2 or (i == x and j == y):
            continue
        if i:
            f[i][j] += f[i - 1][j]
        if j:
            f[i][j] += f[i][j - 1]

# 答案很大，分成两段输出
di = f[n][m]
gao = 0
while di >= 100000000:
    gao += 1
if gao > 0:
    print("%d%08d" % (gao, di))
else:
    print(di)
