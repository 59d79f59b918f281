import math

line = input().strip().split(' ')
N, M, X, Y = map(int, line)
SIZE = 25

dp = {}
for i in range(-1, SIZE):
    for j in range(-1, SIZE):
        dp[i, j] = 0.0


def control(i, j):
    # 到马的距离是根号5
    d = math.sqrt((i - X) ** 2 + (j - Y) ** 2)
    if d <= math.sqrt(5):
        return True
    else:
        return False


dp[0, 0] += 1
i = 0
while i <= N:
    j = 0
    while j <= M:
        if i == 0 and j == 0:
            pass
        elif not control(i, j):
            dp[i, j] = dp[i - 1, j] + dp[i, j - 1]
        j += 1
    i += 1

# print(dp)
print(dp[N, M])
