import sys


def solve(n, rows):
    mod = 1000000007
    dp = [0] * (n + 1)
    dp[1] = 1
    for row in rows:
        for j, ch in enumerate(row, 1):
            if ch == '*':
                dp[j] = 0
            else:
                dp[j] = (dp[j] + dp[j - 1]) % mod
    return dp[n]


if __name__ == "__main__":
    first, *rest = sys.stdin.read().split()
    print(solve(int(first), rest))
