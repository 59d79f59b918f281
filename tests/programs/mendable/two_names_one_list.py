n, m, x, y = map(int, input().split())
last = [0] * (m + 2)
now = [0] * (m + 2)
last[1] = 1
for i in range(n + 1):
    for j in range(m + 2):
        now[j] = 0
    for j in range(m + 1):
        if (i - x) ** 2 + (j - y) ** 2 not in (0, 5):
            now[j + 1] = last[j + 1] + now[j]
    last = now
print(last[m + 1])
