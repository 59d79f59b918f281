n, m, x, y = map(int, input().split())
cun = {}


def f(a, b):
    if a < 0 or b < 0:
        return 0
    if (a - x) ** 2 + (b - y) ** 2 in (0, 5):
        return 0
    if a == 0 and b == 0:
        return 1
    # 算过就直接用
    if cun.get((a, b), 0) > 0:
        return cun[(a, b)]
    s = f(a - 1, b) + f(a, b - 1)
    cun[(a, b)] = s
    return s


print(f(n, m))
