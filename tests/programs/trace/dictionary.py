n, m, x, y = map(int, input().split())
paths = {(0, -1): 1}
for i in range(n + 1):
    for j in range(m + 1):
        if abs(i - x) + abs(j - y) not in (0, 3):
            paths[i, j] = paths.get((i - 1, j), 0) + paths.get((i, j - 1), 0)
print(f"{paths.get((n, m), 0)}")
