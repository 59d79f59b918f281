# P1002 过河卒
import sys

s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])

# qipan = [[1]*(m+1)]*(n+1)
qipan = [[1 for j in range(m+1)] for i in range(n+1)]
dp = [[0 for j in range(m+1)] for i in range(n+1)]
count = 0

def fang(a, b):
    try:
        qipan[a][b] = 0
    except IndexError:
        pass

def show(t):
    for r in t:
        print(r)

fang(x, y)
fang(x+1, y+2)
fang(x+1, y-2)
fang(x-1, y+2)
fang(x-1, y-2)
fang(x+2,y+1)
fang(x+2,y-1)
fang(x-2,y+1)
fang(x-2,y-1)
# show(qipan)

dp[0][0] = 1
for i in range(1, n+1):
    if qipan[i][0] == 0:
        break
    dp[i][0] = 1
for j in range(1, m):
    if qipan[0][j] == 0:
        break
    dp[0][j] = 1

for i in range(1, n+1):
    for j in range(1, m+1):
        if qipan[i][j] == 1:
            dp[i][j] = dp[i-1][j] + dp[i][j-1]
        else:
            dp[i][j] = 0
# show(dp)
print(dp[n][m])
