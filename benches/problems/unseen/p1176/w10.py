import sys
import math

def duru():
    s = sys.stdin.readline().split()
    return int(s[0]), int(s[1])

def main():
    n, k = duru()
    a = []
    for i in range(n):
        a.append([True] * n)
    for i in range(k):
        x, y = duru()
        a[x][y] = False
    ans = 0
    last = [0] * n
    last[0] = 1
    for i in range(n):
        cur = [0] * n
        zuo = 0   # 左边格子的方案数
        for j in range(n):
            if a[i][j]:
                zuo = (zuo + last[j]) % 100003
            else:
                zuo = 0
            cur[j] = zuo
        last = cur
    ans = last[n - 1]
    print(ans)

main()
