mod = 1e9 + 7
s = input().split()
h = int(s[0])
w = int(s[1])
migong = []
for i in range(h):
    hang = list(input())
    migong.append(hang)
#print(migong)

f = []
for i in range(h):
    f.append([0] * w)
f[0][0] = 1

for i in range(h):
    for j in range(w):
        if migong[i][j] == '#':
            continue
        if i == 0 and j == 0:
            continue
        a = 0  #上
        b = 0  #左
        if i > 0:
            a = f[i-1][j]
        if j > 0:
            b = f[i][j-1]
        f[i][j] = (a + b) % mod

print(f[h-1][w-1])
