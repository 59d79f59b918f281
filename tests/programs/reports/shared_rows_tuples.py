n, m, x, y = map(int, input().split())
n += 1
m += 1
f = [[0] * m] * n
ma = [(x, y), (x+1, y+2), (x+1, y-2), (x-1, y+2), (x-1, y-2),
      (x+2, y+1), (x+2, y-1), (x-2, y+1), (x-2, y-1)]
# 边界
for i in range(1, n):
    if (i, 0) not in ma:
        f[i][0] = f[i-1][0]
for j in range(1, m):
    if (0, j) not in ma:
        f[0][j] = f[0][j-1]
# 递推
for i in range(1, n):
    for j in range(1, m):
        if (i, j) not in ma:
            f[i][j] = f[i-1][j] + f[i][j-1]
ans = f[n-1][m-1]
print(ans)
