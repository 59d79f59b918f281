# -*- coding: utf-8 -*-
import math

dx = [0, 1, 1, -1, -1, 2, 2, -2, -2]
dy = [0, 2, -2, 2, -2, 1, -1, 1, -1]

def dayin(biao):
    for h in biao:
        print(h)
    print('-'*20)

def main():
    n,m,x,y = map(int,input().split())
    dp = [[0]*(m+1)]*(n+1)
    keyi = [[True]*(m+1) for i in range(n+1)]
    ans = 0

    #标记马
    for k in range(9):
        xx = x+dx[k]
        yy = y+dy[k]
        if xx<=n and yy<=m:
            keyi[xx][yy] = False
    #dayin(keyi)

    dp[0][0]=1
    for i in range(n+1):
        for j in range(m+1):
            if i==0 and j==0:
                continue
            if keyi[i][j]==False:
                continue
            shang = 0
            zuo = 0
            if i>0:
                shang = dp[i-1][j]
            if j>1:
                zuo = dp[i][j-1]
            dp[i][j] = shang+zuo
    #dayin(dp)

    # ans = math.comb(n+m,n)
    ans = dp[n][m]
    print(ans)

main()
