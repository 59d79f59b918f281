n, m, x, y = map(int, input().split())
kongzhi = [(x, y)]
for a in range(-2, 3):
    for b in range(-2, 3):
        if abs(a * b) == 2:
            kongzhi.append((x + a, y + b))
print(kongzhi)

f = [[0] * (m + 2) for _ in range(n + 2)]
f[0][1] = 1
i = 1
while i <= n + 1:
    j = 1
    while j <= m + 1:
        if (i - 1, j - 1) not in kongzhi:
            f[i][j] = f[i - 1][j] + f[i][j - 1]
        j += 1
    print(f[i])
    i += 1
print(f[n + 1][m + 1])
