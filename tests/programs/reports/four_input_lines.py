n = int(input())
m = int(input())
x = int(input())
y = int(input())
# 马能到的地方
ma = [[x, y], [x+1, y+2], [x+2, y+1], [x-1, y+2], [x-2, y+1],
      [x+1, y-2], [x+2, y-1], [x-1, y-2], [x-2, y-1]]
a = []
for i in range(n+1):
    a.append([0]*(m+1))
a[0][0] = 1
for i in range(n+1):
    for j in range(m+1):
        if [i, j] in ma:
            continue
        if i > 0:
            a[i][j] = a[i][j] + a[i-1][j]
        if j > 0:
            a[i][j] = a[i][j] + a[i][j-1]
print(a[n][m])
