n, m, x, y = map(int, input().split(','))
row = [1] + [0] * m
for i in range(n + 1):
    for j in range(1, m + 1):
        if (i - x) ** 2 + (j - y) ** 2 in (0, 5):
            row[j] = 0
        elif j > 0:
            row[j] += row[j - 1]
print(row[m])
