# 过河卒
import math

s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])

qipan = []
for i in range(25):
    hang = []
    for j in range(25):
        hang.append(0)
    qipan.append(hang)

# 马能跳的地方
tiao = [[1,2],[2,1],[-1,2],[-2,1],[1,-2],[2,-1],[-1,-2],[-2,-1]]
ma = [[0]*(m+1) for i in range(n+1)]
ma[x][y] = 1
for t in tiao:
    a = x+t[0]
    b = y+t[1]
    if a<=n and b<=m:
        ma[a][b] = 1

def kan():
    for h in ma:
        print(h)
#kan()

jieguo = 0
for i in range(n+1):
    for j in range(m+1):
        if i==0 and j==0:
            qipan[i][j] = 1
        elif ma[i][j]==1:
            qipan[i][j] = 0
        elif i==0:
            qipan[i][j] = qipan[i][j-1]
        elif j==0:
            qipan[i][j] = 1
        else:
            qipan[i][j] = qipan[i-1][j]+qipan[i][j-1]
        #print(i,j,qipan[i][j])

jieguo = qipan[n][m]
print(jieguo)
