a = list(map(int, input("请输入坐标：").split()))
n, m = a[0], a[1]
# 马的控制点
kz = [[a[2], a[3]]]
for p in [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]:
    kz.append([a[2] + p[0], a[3] + p[1]])
f = [[0] * (m + 1) for i in range(n + 1)]
# 边界
for i in range(n + 1):
    if [i, 0] in kz:
        break
    f[i][0] = 1
for j in range(m + 1):
    if [0, j] in kz:
        break
    f[0][j] = 1
# 递推
for i in range(1, n):
    for j in range(1, m):
        if [i, j] not in kz:
            f[i][j] = f[i - 1][j] + f[i][j - 1]
print(f[-1][-1])
