import sys
sys.setrecursionlimit(100000)

n, m, x, y = map(int, input().split())
jiyi = {}
kongzhi = [(x + 1, y + 2), (x + 1, y - 2),
           (x - 1, y + 2), (x - 1, y - 2),
           (x + 2, y + 1), (x + 2, y - 1),
           (x - 2, y + 1), (x - 2, y - 1), [x, y]]
cnt = 0


def zou(a, b):
    if a > n or b > m:
        return 0
    if (a, b) in kongzhi:
        return 0
    if a == n and b == m:
        return 1
    key = str(a) + str(b)
    if key in jiyi:
        return jiyi[key]
    t = zou(a + 1, b) + zou(a, b + 1)
    jiyi[key] = t
    return t


# print(kongzhi)
print(zou(0, 0))
