s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])
f = [[0 for j in range(25)] for i in range(25)]
g = [[0 for j in range(21)] for i in range(21)]
dx = [0, 1, 1, 2, 2, -1, -1, -2, -2]
dy = [0, 2, -2, 1, -1, 2, -2, 1, -1]
# 马能走到的点
for k in range(9):
    if x+dx[k] >= 0 and y+dy[k] >= 0:
        g[x+dx[k]][y+dy[k]] = 1
# 边界
for i in range(n+1):
    if g[i][0] == 1:
        continue
    f[i][0] = 1
for j in range(m+1):
    if g[0][j] == 1:
        continue
    f[0][j] = 1
for i in range(1, n+1):
    for j in range(1, m+1):
        if g[i][j] == 0:
            f[i][j] = f[i-1][j]+f[i][j-1]
print(f[n][m])
