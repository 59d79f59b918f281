h, w = map(int, input().split())
field = [input().split() for _ in range(h)]
MOD = 10**9 + 7

ways = [0] * w
ways[0] = 1
for i in range(h):
    for j in range(w):
        if field[i][j] == "#":
            ways[j] = 0
        elif j > 0:
            ways[j] = (ways[j] + ways[j - 1]) % MOD
print(ways[w - 1])
