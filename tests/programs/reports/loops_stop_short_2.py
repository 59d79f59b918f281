shuru = input().split()
n = int(shuru[0])
m = int(shuru[1])
x = int(shuru[2])
y = int(shuru[3])
bu = {(x, y), (x-2, y-1), (x-2, y+1), (x+2, y-1), (x+2, y+1),
      (x-1, y-2), (x-1, y+2), (x+1, y-2), (x+1, y+2)}
biao = []
for i in range(n + 1):
    biao.append([1] * (m + 1))
for i in range(n):
    for j in range(m):
        if (i, j) in bu:
            biao[i][j] = 0
        elif i > 0 and j > 0:
            biao[i][j] = biao[i-1][j] + biao[i][j-1]
        elif i > 0:
            biao[i][j] = biao[i-1][j]
        elif j > 0:
            biao[i][j] = biao[i][j-1]
print(biao[n][m])
