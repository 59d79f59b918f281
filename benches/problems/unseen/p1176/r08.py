import sys


def main():
    data = list(map(int, sys.stdin.buffer.read().split()))
    n, m = data[0], data[1]
    free = [[True] * n for _ in range(n)]
    for k in range(m):
        free[data[2 + 2 * k] - 1][data[3 + 2 * k] - 1] = False
    up = [1] + [0] * (n - 1)
    for row in free:
        left = 0
        for j, ok in enumerate(row):
            left = (left + up[j]) % 100003 if ok else 0
            up[j] = left
    print(up[-1])


main()
