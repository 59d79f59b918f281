from itertools import accumulate

H, W = map(int, input().split())
MOD = 10 ** 9 + 7
prev = [1] + [0] * (W - 1)
for _ in range(H):
    cur = []
    for part in input().strip().split("#"):
        start = len(cur)
        cur += [v % MOD for v in accumulate(prev[start:start + len(part)])]
        cur.append(0)
    prev = cur[:W]
print(prev[-1])
