from math import comb
from itertools import product
n, m, x, y = eval(','.join(input().split()))
W = lambda p, q: comb(q[0]-p[0]+q[1]-p[1], q[0]-p[0]) if p[0] <= q[0] and p[1] <= q[1] else 0
bad = [p for p in product(range(n+1), range(m+1)) if (p[0]-x)**2+(p[1]-y)**2 in {0, 5}]
sum = 0
for S in range(1 << len(bad)):
    list = [(0, 0), *(p for k, p in enumerate(bad) if S >> k & 1), (n, m)]
    id = (-1) ** S.bit_count()
    for a, b in zip(list, list[1:]): id *= W(a, b)
    sum += id
print(sum)
exit()
