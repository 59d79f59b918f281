s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])
qp = []
for i in range(n + 1):
    qp.append([1] * (m + 1))
dx = [0, 1, 1, -1, -1, 2, 2, -2, -2]
dy = [0, 2, -2, 2, -2, 1, -1, 1, -1]
for k in range(9):
    if x + dx[k] <= n and y + dy[k] <= m:
        qp[x + dx[k]][y + dy[k]] = 0
i = 0
while i <= n:
    j = 0
    while j <= m:
        if qp[i][j] != 0:
            if i == 0 and j > 0:
                qp[i][j] = qp[i][j - 1]
            elif j == 0 and i > 0:
                qp[i][j] = qp[i - 1][j]
            elif i > 0 and j > 0:
                qp[i][j] = qp[i - 1][j] + qp[i][j - 1]
        j += 1
    i += 1
print("路径条数:", qp[n][m])
