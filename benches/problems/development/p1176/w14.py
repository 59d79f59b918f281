import sys


def main():
    data = sys.stdin.read().split()
    n = int(data[0])
    m = int(data[1])
    mod = 10 ** 9 + 7
    g = [[0] * (n + 1)] * (n + 1)
    p = 2
    for i in range(m):
        g[int(data[p])][int(data[p + 1])] = 1
        p += 2
    dp = [0] * (n + 1)
    dp[1] = 1
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if g[i][j]:
                dp[j] = 0
            else:
                dp[j] = (dp[j] + dp[j - 1]) % mod
    # print(dp)
    print(dp[n])


main()
