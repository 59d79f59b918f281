import sys


def main():
    data = list(map(int, sys.stdin.read().split()))
    m, n, hx, hy = data
    row = [1] + [0] * m
    for i in range(n + 1):
        for j in range(1, m + 1):
            d = (abs(i - hx), abs(j - hy))
            if d in ((0, 0), (1, 2), (2, 1)):
                row[j] = 0
            else:
                row[j] += row[j - 1]
    print(row[-1])


if __name__ == '__main__':
    main()
