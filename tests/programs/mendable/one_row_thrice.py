n, m, x, y = map(int, input().split())
steps = [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
horse = ((x + a, y + b) for a, b in steps)
zeros = [0] * (m + 2)
f = []
for i in range(n + 2):
    f.append(zeros)
f[0][1] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if (i, j) not in horse:
            f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j]
print(f[n + 1][m + 1])
