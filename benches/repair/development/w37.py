s = input().split()
n = int(s[0]); m = int(s[1]); x = int(s[2]); y = int(s[3])
qipan = []
for i in range(m + 1):
    qipan.append([0] * (n + 1))
fx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
fy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
for a, b in zip(fx, fy):
    if 0 <= x + a <= n and 0 <= y + b <= m:
        qipan[x + a][y + b] = -1
qipan[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if qipan[i][j] != -1:
            if i >= 1 and qipan[i - 1][j] != -1:
                qipan[i][j] += qipan[i - 1][j]
            if j >= 1 and qipan[i][j - 1] != -1:
                qipan[i][j] += qipan[i][j - 1]
print(qipan[n][m])
