# 过河卒
s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])

a = []
for i in range(23):
    a.append([1] * 23)

a[x][y] = 0
a[x-1][y-2] = 0
a[x-1][y+2] = 0
a[x+1][y-2] = 0
a[x+1][y+2] = 0
a[x-2][y-1] = 0
a[x-2][y+1] = 0
a[x+2][y-1] = 0
a[x+2][y+1] = 0

for i in range(1, n+1):
    for j in range(1, m+1):
        if a[i][j] == 0:
            continue
        else:
            a[i][j] = a[i-1][j] + a[i][j-1]

# for i in range(n+1):
#     for j in range(m+1):
#         print(a[i][j], end=' ')
#     print()

ans = a[n-1][m-1]
print(ans)
