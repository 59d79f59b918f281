n = int(input())
m = int(input())
x = int(input())
y = int(input())
dx = [0, 1, 1, -1, -1, 2, 2, -2, -2]
dy = [0, 2, -2, 2, -2, 1, -1, 1, -1]
# 标记马的控制点
vis = [[False for j in range(25)] for i in range(25)]
for k in range(8):
    if x + dx[k] >= 0 and y + dy[k] >= 0:
        vis[x + dx[k]][y + dy[k]] = True
f = [[0 for j in range(25)] for i in range(25)]
for i in range(n + 1):
    for j in range(m + 1):
        if i == 0 and j == 0:
            f[i][j] = 1
        elif vis[i][j]:
            f[i][j] = 0
        elif i == 0:
            f[i][j] = f[i][j - 1]
        elif j == 0:
            f[i][j] = f[i - 1][j]
        else:
            f[i][j] = f[i - 1][j] + f[i][j - 1]
print(f[n][m])
