import sys
# sys.setrecursionlimit(100000)

def kongzhidian(x, y):
    dian = [(x+1, y+2), (x+2, y+1),
            (x+2, y-1), (x+1, y-2),
            (x-1, y-2), (x-2, y-1),
            (x-2, y+1), (x-1, y+2)]
    return dian

# def zou(i, j):
#     if i > n or j > m or (i, j) in ma:
#         return 0
#     if i == n and j == m:
#         return 1
#     return zou(i+1, j) + zou(i, j+1)

def show(t):
    for r in t:
        print(*r)

n, m, x, y = map(int, input().split())
ma = kongzhidian(x, y)
dp = [[0] * (m + 2)] * (n + 2)
dp[0][0] = 1
jieguo = 0

for i in range(0, n + 1):
    for j in range(0, m):
        if (i, j) in ma:
            dp[i][j] = 0
        else:
            # 向下
            dp[i+1][j] = dp[i+1][j] + dp[i][j]
            # 向右
            dp[i][j+1] = dp[i][j+1] + dp[i][j]

# show(dp)
jieguo = dp[n][m]
print(jieguo)
