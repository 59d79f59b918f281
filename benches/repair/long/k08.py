# -*- coding: utf-8 -*-
# 洛谷 P1002 过河卒
import sys
import math


def show(b):
    for r in b:
        print(r)


def jiecheng(k):
    s = 1
    for i in range(1, k + 1):
        s = s * i
    return s


s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])

pan = []
for i in range(n + 1):
    hang = []
    for j in range(m + 1):
        hang.append(1)
    pan.append(hang)

ma = [[x, y]]
ma.append([x + 1, y + 2])
ma.append([x + 2, y + 1])
ma.append([x - 1, y + 2])
ma.append([x - 2, y + 1])
ma.append([x + 1, y - 2])
ma.append([x + 2, y - 1])
ma.append([x - 1, y - 2])
ma.append([x - 2, y - 1])

for p in ma:
    try:
        pan[p[0]][p[1]] = 0
    except IndexError:
        # 出界了就不管
        break

# show(pan)
for i in range(n + 1):
    for j in range(m + 1):
        if pan[i][j] == 0:
            continue
        if i == 0 and j == 0:
            pan[i][j] = 1
        elif i == 0 or j == 0:
            pass
        else:
            pan[i][j] = pan[i-1][j] + pan[i][j-1]

# ans = jiecheng(n+m)//jiecheng(n)//jiecheng(m)
ans = pan[n][m]
print(ans)
