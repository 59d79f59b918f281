def bei_chi(a, b):
    d = (a - x) ** 2 + (b - y) ** 2
    return d == 0 or d == 5


n, m, x, y = map(int, input().split())
# 坐标都加1
n += 1
m += 1
x += 1
y += 1
hang = [0] * (m + 1)
hang[0] = 1
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if bei_chi(i, j):
            hang[j] = 0
        else:
            hang[j] = hang[j] + hang[j - 1]
print(hang[m])
