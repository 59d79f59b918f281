line = input().strip().split(" ")
n, m = int(line[0]), int(line[1])
hx, hy = int(line[2]), int(line[3])

bad = set()
bad.add((hx, hy))
for a in (-2, -1, 1, 2):
    for b in (-2, -1, 1, 2):
        if a != b:
            bad.add((hx + a, hy + b))

d = {}
d[(0, 0)] = 1
i = 0
while i <= n:
    j = 0
    while j <= m:
        shang = d.get((i - 1, j), 0)
        zuo = d.get((i, j - 1), 0)
        if (i, j) in bad:
            d[(i, j)] = 0
        elif i != 0 and j != 0:
            d[(i, j)] = shang + zuo
        j += 1
    i += 1

#print(d)
print(d[(n, m)])
