# P1002 过河卒
import sys
import math

s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])

def show(b):
    for r in b:
        print(r)

qipan = []
for i in range(n+1):
    hang = []
    for j in range(m+1):
        hang.append(1)
    qipan.append(hang)

def kill(a,b):
    try:
        qipan[a][b] = 0
    except:
        pass

kill(x,y)
kill(x+1,y+2)
kill(x+1,y-2)
kill(x-1,y+2)
kill(x-1,y-2)
kill(x+2,y+1)
kill(x+2,y-1)
kill(x-2,y+1)
kill(x-2,y+1)
#show(qipan)

count = 0
for i in range(1,n+1):
    for j in range(1,m+1):
        if qipan[i][j] == 0:
            continue
        else:
            qipan[i][j] = qipan[i-1][j]+qipan[i][j-1]
        count += 1
#show(qipan)
print(qipan[n][m])
