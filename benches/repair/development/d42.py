n = int(input())
m = int(input())
x = int(input())
y = int(input())

qipan = [[0 for j in range(m+1)] for i in range(n+1)]
zhangai = [[False for j in range(m+1)] for i in range(n+1)]

def biaoji(a, b):
    if a >= 0 and a <= n and b >= 0 and b <= m:
        zhangai[a][b] = True

biaoji(x, y)
biaoji(x+2, y+1)
biaoji(x+2, y-1)
biaoji(x-2, y+1)
biaoji(x-2, y-1)
biaoji(x+1, y+2)
biaoji(x+1, y-2)
biaoji(x-1, y+2)
biaoji(x-1, y-2)

for i in range(n+1):
    for j in range(m+1):
        if zhangai[i][j] == True:
            qipan[i][j] = 0
        elif i == 0:
            qipan[i][j] = 1
        elif j == 0:
            qipan[i][j] = 1
        else:
            qipan[i][j] = qipan[i-1][j] + qipan[i][j-1]

jieguo = qipan[n][m]
print("路径条数为", jieguo)
